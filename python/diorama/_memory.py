"""The caller's buffers: whether they will do, and keeping them in place while other threads run."""

import weakref
from typing import Any

import numpy as np
from numpy.typing import NDArray


def as_array(buffer: Any, name: str, dtype: type, shape: tuple[int, ...] | None) -> NDArray[Any]:
    """A view of `buffer`, never a copy. One with a single axis is given the `shape`, and any other must have it."""
    try:
        array = buffer if type(buffer) is np.ndarray else np.asarray(memoryview(buffer))
    except TypeError:
        raise TypeError(f"{name} must be an array or another buffer, not {type(buffer).__name__}") from None
    if array.dtype != dtype:
        raise TypeError(f"{name} must hold {np.dtype(dtype)}, not {array.dtype}")
    if not array.flags.writeable:
        raise ValueError(f"{name} is read-only")
    if shape is None or array.shape == shape:
        return array.view()
    if array.ndim == 1 and array.size == np.prod(shape) and array.flags.c_contiguous:
        return array.reshape(shape)
    raise ValueError(f"{name} must have the shape {shape}, not {array.shape}")


def as_packed(buffer: Any, name: str, dtype: type, shape: tuple[int, ...]) -> NDArray[Any] | None:
    """The same for a depth or an id buffer, which may be None."""
    if buffer is None:
        return None
    array = as_array(buffer, name, dtype, shape)
    if not (array.flags.c_contiguous and array.flags.aligned):
        raise ValueError(f"{name} must be C-contiguous and aligned")
    return array


class Pins:
    """For as long as it lives, nothing can resize or close the memory of the buffers, if it `holds`."""

    __slots__ = ("_kept", "holds")

    def __init__(self, *buffers: Any) -> None:
        self._kept: list[object] = []
        self.holds = True
        for owner in buffers:
            while owner is not None:
                owner = self._pin(owner)

    def _pin(self, owner: Any) -> Any:
        """Gives whatever `owner` borrows its memory from."""
        if isinstance(owner, np.ndarray):
            # NumPy will not resize an array that has a weak reference, even when told to check for no others.
            self._kept.append(weakref.ref(owner))
            return owner.base
        try:
            view = memoryview(owner)
        except (TypeError, ValueError, BufferError):
            self.holds = False
            return None
        self._kept.append(view)
        # pygame frees a display's pixels whoever has a view of them.
        self.holds = self.holds and not type(owner).__module__.startswith("pygame")
        return view.obj if view.obj is not owner else None
