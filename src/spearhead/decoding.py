"""Turning the bytes of a file that a person saved into text."""

from charset_normalizer import from_bytes

from spearhead.errors import BadInputError

# Short English files fit dozens of code pages equally well, so only the likely ones are tried.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode(raw: bytes) -> str:
    best = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if best is None:
        raise BadInputError("The file is not text. Save it as plain text, in UTF-8.")
    return str(best)
