"""numba's compiler, as decorators that keep a function's types."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., object])


def compiled(function: Function) -> Function:
    return cast(Function, njit(function))


def lean(function: Function) -> Function:
    """For a function that allocates nothing: it is much faster if it counts no references."""
    options: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False}
    return cast(Function, njit(function, **options))
