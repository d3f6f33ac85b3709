"""Kernels: scalar functions over flat arrays, run as plain Python or compiled by Numba.

A kernel uses only `+ - * /` and `sqrt`, so that both ways of running it give the same bits.
Numba is used when it is installed and SPEARHEAD_PLAIN is unset. Neither it nor NumPy is
imported until a kernel or an array is first needed.
"""

import os
import zlib
from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

COMPILED = not os.environ.get("SPEARHEAD_PLAIN") and find_spec("numba") is not None

# Lists in plain Python and NumPy arrays under Numba, so only index, slice and measure them.
Floats = list[float]
Ints = list[int]

Function = TypeVar("Function", bound=Callable[..., object])


def kernel(function: Function) -> Function:
    """Mark a function as a kernel. Its annotations give the one signature that is compiled."""
    return cast(Function, _Kernel.of(cast(FunctionType, function))) if COMPILED else function


def floats(values: Sequence[float]) -> Floats:
    """A new array of the values, for kernels to read and write."""
    return cast(Floats, _numpy().array(values, "float64")) if COMPILED else list(values)


def ints(values: Sequence[int]) -> Ints:
    """A new array of the whole numbers, for kernels to read and write."""
    return cast(Ints, _numpy().array(values, "int64")) if COMPILED else list(values)


def joined(arrays: Sequence[Floats]) -> Floats:
    """The arrays end to end. The result may be one of them, so do not write to it."""
    if len(arrays) == 1:
        return arrays[0]
    if COMPILED:
        return cast(Floats, _numpy().concatenate(arrays)) if arrays else floats(())
    whole: Floats = []
    for array in arrays:
        whole += array
    return whole


def unpacked(array: Floats) -> list[float]:
    """The array as a list of Python's own floats."""
    return cast(list[float], cast(Any, array).tolist()) if COMPILED else array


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
        lazy: _Kernel = cls(lambda *arguments: lazy.compiled(*arguments))
        lazy.function = function
        _KERNELS.append(lazy)
        return lazy

    @cached_property
    def compiled(self) -> Any:
        numba = import_module("numba")
        hints = get_type_hints(self.function)
        signature = tuple(_numba_type(numba, hints[name]) for name in hints if name != "return")
        # Numba's cache watches only the kernel's own file, so the name vouches for its callees.
        self.function.__qualname__ += f"_{self._fingerprint():08x}"
        compiled = numba.njit([signature], cache=True, no_cfunc_wrapper=True)(self.function)
        cast(Any, self).__setstate__((compiled, (), {}, self.__dict__))
        return compiled

    @property
    def _numba_type_(self) -> object:
        """How Numba finds the compiled form when one kernel calls another."""
        return self.compiled._numba_type_

    @cached_property
    def sources(self) -> frozenset[str]:
        """The files of this kernel and of every kernel that it reaches."""
        named = map(self.function.__globals__.get, self.function.__code__.co_names)
        callees = [each.sources for each in named if isinstance(each, _Kernel)]
        return frozenset([self.function.__code__.co_filename]).union(*callees)

    def _fingerprint(self) -> int:
        constants = [str(Path(__file__).with_name(name)) for name in ("layout.py", "measures.py")]
        files = sorted(self.sources) + constants
        return zlib.crc32(b"".join(Path(file).read_bytes() for file in files))


_KERNELS: list[_Kernel] = []


def compile_all() -> None:
    """Have every kernel imported so far ready, so that no later call waits for the compiler."""
    for each in _KERNELS:
        _ = each.compiled


def _numba_type(numba: ModuleType, hint: object) -> Any:
    if get_origin(hint) is tuple:
        return numba.types.Tuple([_numba_type(numba, part) for part in get_args(hint)])
    if get_origin(hint) is list:
        (item,) = get_args(hint)
        element = _numba_type(numba, item)
        return element[::1] if item in (float, int) else numba.types.List(element)
    scalars: dict[object, object] = {float: numba.float64, int: numba.int64, bool: numba.boolean}
    return scalars[hint]
