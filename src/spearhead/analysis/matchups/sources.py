"""The files that a bot or an army file is made of, found without running any of them."""

import ast
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec, resolve_name
from pathlib import Path

# Settings and trained weights. Text files are not among them, as a bot may keep a log in one.
_DATA = (".json", ".toml", ".yaml", ".yml", ".npy", ".npz", ".pkl", ".pickle", ".joblib")
_WEIGHTS = (".pt", ".pth", ".ckpt", ".onnx", ".safetensors", ".h5", ".keras", ".zip", ".bin")

Source = tuple[Path, str]
"""A file, and the package that its relative imports start from."""


def files_of_module(name: str) -> list[Path]:
    return _reached(list(_sources(name)), name.partition(".")[0])


def files_of_script(path: Path) -> list[Path]:
    return _reached([(path, "")], "")


def _reached(sources: list[Source], own: str) -> list[Path]:
    """These, the user's modules that they import in turn, and the data files that any names."""
    files: dict[Path, None] = {}
    for path, package in sources:
        if path in files:
            continue
        files[path] = None
        for node in _nodes(path):
            if isinstance(node, ast.Constant) and str(node.value).endswith(_DATA + _WEIGHTS):
                places = (folder / str(node.value) for folder in (path.parent, Path.cwd()))
                files |= dict.fromkeys(filter(os.path.isfile, places))
            for name in _imported(node, package):
                if (top := name.partition(".")[0]) == own or not _is_library(top):
                    sources.extend(_sources(name))
    return list(files)


def _nodes(path: Path) -> Iterator[ast.AST]:
    with suppress(OSError, SyntaxError, ValueError):
        yield from ast.walk(ast.parse(path.read_bytes()))


def _imported(node: ast.AST, package: str) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        with suppress(ImportError):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def _is_library(top: str) -> bool:
    if top == "spearhead" or top in sys.stdlib_module_names or (spec := _top_level(top)) is None:
        return True
    places = spec.submodule_search_locations or [spec.origin or ""]
    return all({"site-packages", "dist-packages"} & {*Path(place).parts} for place in places)


def _top_level(name: str) -> ModuleSpec | None:
    """As `make_agent` finds a bot: the working folder comes last."""
    with suppress(ValueError):
        return find_spec(name) or PathFinder.find_spec(name, [str(Path.cwd())])
    return None


def _sources(name: str) -> Iterator[Source]:
    """The file of each package on the way to a dotted name, as far as it names modules."""
    parts = name.split(".")
    spec = _top_level(parts[0])
    for depth in range(1, len(parts) + 1):
        if spec is None:
            return
        inside = list(spec.submodule_search_locations or ())
        if spec.has_location and spec.origin:
            yield Path(spec.origin), ".".join(parts[: depth if inside else depth - 1])
        spec = PathFinder.find_spec(parts[depth], inside) if depth < len(parts) else None
