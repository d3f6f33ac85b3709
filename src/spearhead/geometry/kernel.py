"""Kernels: scalar functions over flat arrays, run as plain Python or compiled by Numba.

A kernel uses only `+ - * /` and `sqrt`, so that both ways of running it give the same bits.
Numba is tried when it is installed and SPEARHEAD_PLAIN is unset. If it fails in any way, every
kernel is plain from then on. Neither it nor NumPy is imported until it is first needed.
"""

import os
import pickle
import re
import sys
import threading
import zlib
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, cached_property, partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

COMPILED = not os.environ.get("SPEARHEAD_PLAIN") and find_spec("numba") is not None
"""Whether Numba is to be tried. `is_compiled` says whether it has worked."""

_compiling = COMPILED
_join_buffers: Callable[[Any], bytearray] = bytearray().join
_LOCK = threading.RLock()
_UNWILLING_TO_WAIT: list[None] = []

# Lists in plain Python and NumPy arrays under Numba, so only index, slice and measure them.
Floats = list[float]

Function = TypeVar("Function", bound=Callable[..., object])


def kernel(function: Function) -> Function:
    """Mark a function as a kernel. Its annotations give the one signature that is compiled."""
    return cast(Function, _Kernel.of(cast(FunctionType, function))) if COMPILED else function


def is_compiled() -> bool:
    return _compiling


def floats(values: Sequence[float]) -> Floats:
    """A new array of the values, for kernels to read and write."""
    array: Floats = _numpy().fromiter(values, float, len(values)) if _compiling else list(values)
    return array


def joined(arrays: Sequence[Floats]) -> Floats:
    """The arrays end to end. The result may be one of them, so do not write to it."""
    if len(arrays) == 1:
        return arrays[0]
    whole: Floats = []
    if _compiling:
        whole = _numpy().frombuffer(_join_buffers(arrays))  # Far quicker than `concatenate`.
    else:
        for array in arrays:
            whole += unpacked(array)
    return whole


def frozen(arrays: Sequence[Floats]) -> Hashable:
    """The arrays' values end to end, to look something up by."""
    return bytes(_join_buffers(arrays)) if _compiling else tuple(joined(arrays))


def unpacked(array: Floats) -> list[float]:
    """The array as a list of Python's own floats."""
    return array if type(array) is list else cast(list[float], cast(Any, array).tolist())


@cache
def _numpy() -> ModuleType:
    return import_module("numpy")


class _Kernel(partial[object]):
    """A function that is compiled, or read from Numba's cache, when it is first called.

    It is a `partial` so that, once aimed at the compiled form, a call passes through no Python.
    """

    function: Any  # Declared as a function, it would be taken for a method.

    @classmethod
    def of(cls, function: FunctionType) -> "_Kernel":
        def first_call(*arguments: object) -> object:
            if _UNWILLING_TO_WAIT:
                return lazy.on_lists(*arguments)
            lazy.prepare()
            return lazy(*arguments)

        lazy: _Kernel = cls(first_call)
        lazy.function = function
        _KERNELS.append(lazy)
        return lazy

    def prepare(self) -> None:
        with _LOCK:
            try:
                self.aim(self.entry if _compiling else self.on_lists)
            except Exception as error:
                _give_up(error)

    def aim(self, target: Callable[..., object]) -> None:
        cast(Any, self).__setstate__((target, (), {}, self.__dict__))

    @cached_property
    def compiled(self) -> Any:
        numba = import_module("numba")
        if re.match(r"[\d.]+(a|b|rc|dev)", numba.__version__):
            raise ImportError(f"{numba.__version__} is a pre-release")
        hints = get_type_hints(self.function)
        signature = tuple(_numba_type(numba, hints[name]) for name in hints if name != "return")
        # Numba's cache watches only the kernel's own file, so the name vouches for the rest.
        self.function.__qualname__ += f"_{self.fingerprint:08x}"
        return numba.njit([signature], cache=True, no_cfunc_wrapper=True)(self.function)

    @property
    def entry(self) -> Any:
        """The one compiled form itself: looking it up by type would double a call's cost."""
        return self.compiled.get_overload(self.compiled.signatures[0])

    @property
    def _numba_type_(self) -> object:
        """How Numba finds the compiled form when one kernel calls another."""
        return self.compiled._numba_type_

    @cached_property
    def fingerprint(self) -> int:
        """Of its file and of each global that it reads, whose value Numba compiles in."""
        code = self.function.__code__
        read = _values(self.function.__globals__, sorted({*_names(code)}))
        return zlib.crc32(Path(code.co_filename).read_bytes() + pickle.dumps(read))

    @cached_property
    def plain(self) -> FunctionType:
        """The function, calling the plain forms of other kernels directly."""
        code, scope = self.function.__code__, self.function.__globals__
        read = {name: scope[name] for name in _names(code) if name in scope}
        plain = {name: v.plain if isinstance(v, _Kernel) else v for name, v in read.items()}
        return FunctionType(code, plain, None, self.function.__defaults__)

    def on_lists(self, *arguments: object) -> object:
        """Run plainly. NumPy arrays that were made for the compiled form are lent as lists."""
        lent: dict[int, tuple[Any, list[float]]] = {}

        def as_lists(value: Any) -> object:
            if type(value) is tuple:
                return tuple(map(as_lists, value))
            if type(value) is _numpy().ndarray:
                return lent.setdefault(id(value), (value, value.tolist()))[1]
            return value.item() if isinstance(value, _numpy().generic) else value

        result = self.plain(*map(as_lists, arguments))
        for array, values in lent.values():
            array[:] = values
        return result


_KERNELS: list[_Kernel] = []


def compile_all() -> None:
    """Have every kernel imported so far ready, so that no later call waits for the compiler."""
    for each in _KERNELS:
        each.prepare()


@contextmanager
def plain_meanwhile() -> Iterator[None]:
    """A kernel that is not yet ready runs plainly, in any thread, and is not compiled."""
    _UNWILLING_TO_WAIT.append(None)
    try:
        yield
    finally:
        _UNWILLING_TO_WAIT.pop()


def _give_up(error: Exception) -> None:
    global _compiling
    for each in _KERNELS:
        each.aim(each.on_lists)
    _compiling = False
    if import_module("multiprocessing").parent_process() is None:  # Workers would only repeat it.
        reason = str(error).strip().partition("\n")[0]
        print(f"Numba has failed, so the computer will be slower: {reason}", file=sys.stderr)


def _names(code: CodeType) -> Iterator[str]:
    """The globals and attributes that the code names, in its comprehensions too."""
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)


def _values(scope: dict[str, Any], names: list[str]) -> list[tuple[str, object]]:
    """What the names mean there: for a kernel its fingerprint, and for a module its own names."""
    found = []
    for name in (name for name in names if name in scope):
        value = scope[name]
        if isinstance(value, ModuleType):
            value = _values(vars(value), [other for other in names if other != name])
        found.append((name, value.fingerprint if isinstance(value, _Kernel) else value))
    return found


def _numba_type(numba: ModuleType, hint: object) -> Any:
    if get_origin(hint) is tuple:
        return numba.types.Tuple([_numba_type(numba, part) for part in get_args(hint)])
    if get_origin(hint) is list:
        (item,) = get_args(hint)
        element = _numba_type(numba, item)
        return element[::1] if item in (float, int) else numba.types.List(element)
    scalars: dict[object, object] = {float: numba.float64, int: numba.int64, bool: numba.boolean}
    return scalars[hint]
