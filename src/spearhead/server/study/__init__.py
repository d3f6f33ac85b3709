"""What lies behind the study pages: the reference, the odds and a battle's review."""

from spearhead.server.study.routes import router

__all__ = ["router"]
