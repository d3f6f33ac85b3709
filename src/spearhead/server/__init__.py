"""HTTP, WebSocket and the store. It holds no rules. docs/protocol.md describes what it speaks."""
