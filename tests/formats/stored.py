"""The battles that format 1's release stored."""

import json
import lzma
from pathlib import Path

from spearhead import records
from spearhead.server.store.database import FILE_NAME

FOLDER = Path(__file__).parent / "battles-1"
EXPECTED = json.loads((FOLDER / "expected.json").read_text())
CREATORS_DEVICE = "a" * 32


def unpacked(name):
    return lzma.decompress((FOLDER / f"{name}.xz").read_bytes())


def saved_battle(name):
    return records.read_record(unpacked(f"{name}.json"))


def data_folder(folder):
    (folder / FILE_NAME).write_bytes(unpacked(FILE_NAME))
    return folder
