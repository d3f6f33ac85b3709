"""Write the page's types from what the server sends: `python -m scripts.page_types`."""

import json
from collections.abc import Iterator
from typing import Any

from pydantic import TypeAdapter
from typing_extensions import is_typeddict

from spearhead.engine.events import Event
from spearhead.server import outbound
from spearhead.server.settings import WEB

Schema = dict[str, Any]

FILE = WEB / "protocol.d.ts"

_HEADING = """\
// Generated from server/outbound.py and engine/events.py by `python -m scripts.page_types`.

export type Battlefield = Omit<BattlefieldSet, "type" | "text">;
"""
_ALIASES = ("Decision", "Region", "SeatKind")
_PLAIN = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}


def declarations() -> str:
    sent = [kind for kind in vars(outbound).values() if _is_sent(kind)]
    roots = {name: getattr(outbound, name) for name in _ALIASES}
    roots |= {kind.__name__: kind for kind in (*sent, *Event.by_wire.values())}
    schemas, shared = TypeAdapter.json_schemas(
        [(name, "serialization", TypeAdapter(kind)) for name, kind in roots.items()]
    )
    named = shared["$defs"]
    for wire_name, event in Event.by_wire.items():
        schema = named[event.__name__]
        common = {"type": {"const": wire_name}, "text": {"type": "string"}}
        schema["properties"] = common | schema["properties"]
    aliases = {name: _type(schemas[name, "serialization"]) for name in _ALIASES}
    aliases["BattleEvent"] = " | ".join(event.__name__ for event in Event.by_wire.values())
    lines = [_HEADING + "\n".join(f"export type {n} = {kind};" for n, kind in aliases.items())]
    lines += ["\n".join(_interface(name, schema)) for name, schema in named.items()]
    return "\n\n".join(lines) + "\n"


def _is_sent(kind: Any) -> bool:
    return is_typeddict(kind) and kind.__module__ == outbound.__name__


def _interface(name: str, schema: Schema) -> Iterator[str]:
    """Every field is always sent, even one that has a default."""
    yield f"export interface {name} {{"
    yield from (f"  {field}: {_type(part)};" for field, part in schema["properties"].items())
    yield "}"


def _type(schema: Schema) -> str:
    match schema:
        case {"tsType": name} | {"$ref": name}:
            return str(name).rpartition("/")[2]
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": options}:
            return " | ".join(map(_type, options))
        case {"prefixItems": items}:
            return f"[{', '.join(map(_type, items))}]"
        case {"items": item}:
            return f"Array<{_type(item)}>"
        case {"additionalProperties": dict(value)}:
            return f"Record<string, {_type(value)}>"
        case {"type": kind}:
            return "null" if kind == "null" else _PLAIN[kind]
    return "unknown"


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8", newline="\n")
