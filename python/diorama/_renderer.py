"""Drawing into NumPy arrays and other buffers."""

import operator
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from ._core import Drawer, DrawOptions, FirstPersonCamera, Limits, Scene, SideCamera
from ._memory import Pins, as_array, as_packed
from ._tuples import ColorLike, Integers

Camera: TypeAlias = SideCamera | FirstPersonCamera
Filter: TypeAlias = Literal["nearest", "linear"]
Out = TypeVar("Out")

_RGB, _BGR = (0xFF, 0xFF00, 0xFF0000), (0xFF0000, 0xFF00, 0xFF)


def _frame_shape(size: Any) -> tuple[int, int, int]:
    try:
        width, height = map(operator.index, size)
    except (TypeError, ValueError):
        raise TypeError(f"size must be (width, height) in whole pixels, not {size!r}") from None
    if width < 1 or height < 1:
        raise ValueError(f"size must be at least (1, 1), not {size!r}")
    return height, width, 4


def _frames_in(out: Any, leading: tuple[int, ...], size: Integers | None) -> NDArray[np.uint8]:
    """`out` as an array, whose shape is `leading` and then that of a frame."""
    frames = as_array(out, "out", np.uint8, None if size is None else leading + _frame_shape(size))
    if frames.ndim != len(leading) + 3 or frames.shape[:-3] != leading or frames.shape[-1] != 4:
        wanted = ", ".join([*map(str, leading), "height, width, 4"])
        raise ValueError(f"out must have the shape ({wanted}), or be flat and come with a size, not {frames.shape}")
    return frames


def _check_surface(surface: Any, size: Integers | None) -> tuple[bool, bool]:
    """Whether a pygame surface that will do has blue first, and whether it has alpha."""
    *colors, alpha = (mask & 0xFFFFFFFF for mask in surface.get_masks())
    if surface.get_bitsize() != 32 or tuple(colors) not in (_RGB, _BGR):
        raise ValueError("a surface must have 32 bits a pixel, as RGBA or BGRA: try pygame.Surface(size, depth=32)")
    if size is not None and _frame_shape(size) != _frame_shape(surface.get_size()):
        raise ValueError(f"size is {tuple(size)}, but the surface's is {surface.get_size()}")
    return tuple(colors) == _BGR, alpha != 0


def _buffers(depth: object, ids: object, shape: tuple[int, ...]) -> tuple[NDArray[Any] | None, NDArray[Any] | None]:
    """The two as arrays, for frames of that shape."""
    return as_packed(depth, "depth", np.float32, shape[:-1]), as_packed(ids, "ids", np.uint32, shape[:-1])


def _check(scene: object, cameras: Iterable[object]) -> None:
    if not isinstance(scene, Scene):
        raise TypeError(f"scene must be a Scene, not {type(scene).__name__}")
    for kind in set(map(type, cameras)):
        if not issubclass(kind, Camera):
            raise TypeError(f"a camera must be a SideCamera or a FirstPersonCamera, not {kind.__name__}")


class Renderer:
    """Draws scenes. It owns its threads and keeps its working memory, so keep it from frame to frame.

    `threads` counts the caller's, and 0 is one for each processor. `simd` is the widest instruction set that it may
    use. Neither changes a pixel. Python threads may share a renderer, and then take turns.
    """

    __module__ = "diorama"

    def __init__(
        self,
        threads: int = 0,
        *,
        simd: Literal["best", "none", "sse4", "avx2", "avx512"] = "best",
        limits: Limits | None = None,
    ) -> None:
        if operator.index(threads) < 0:
            raise ValueError(f"threads must be 0 or more, not {threads}")
        self._drawer = Drawer(threads, simd, limits)

    @property
    def threads(self) -> int:
        """How many it draws on, with the caller's."""
        return self._drawer.threads

    @overload
    def draw(
        self,
        scene: Scene,
        camera: Camera,
        size: Integers,
        *,
        out: None = None,
        depth: object = None,
        ids: object = None,
        filter: Filter = "nearest",
        background: ColorLike | None = None,
        hud: bool = True,
    ) -> NDArray[np.uint8]: ...

    @overload
    def draw(
        self,
        scene: Scene,
        camera: Camera,
        size: Integers | None = None,
        *,
        out: Out,
        depth: object = None,
        ids: object = None,
        filter: Filter = "nearest",
        background: ColorLike | None = None,
        hud: bool = True,
        overlay: bool = False,
    ) -> Out: ...

    def draw(
        self,
        scene: Scene,
        camera: Camera,
        size: Integers | None = None,
        *,
        out: Any = None,
        depth: object = None,
        ids: object = None,
        filter: Filter = "nearest",
        background: ColorLike | None = None,
        hud: bool = True,
        overlay: bool = False,
    ) -> Any:
        """Draws a frame of `size`, which is (width, height), as an array of shape (height, width, 4): RGBA bytes.

        With `out`, it fills and returns that instead: such an array, any other writable buffer, or a pygame surface.
        `overlay` then draws over what it holds. `depth` and `ids` are arrays of float32 and uint32, of shape
        (height, width), that get each pixel's distance and its node's `slot`. `background` stands in for the scene's,
        and `hud=False` leaves out `screen` nodes.
        """
        options = DrawOptions(filter, background, bool(hud), bool(overlay))
        return self._draw(scene, [camera], (), size, out, depth, ids, options, overlay)

    @overload
    def draw_many(
        self,
        scene: Scene,
        cameras: Iterable[Camera],
        size: Integers,
        *,
        out: None = None,
        depth: object = None,
        ids: object = None,
        filter: Filter = "nearest",
        background: ColorLike | None = None,
        hud: bool = True,
    ) -> NDArray[np.uint8]: ...

    @overload
    def draw_many(
        self,
        scene: Scene,
        cameras: Iterable[Camera],
        size: Integers | None = None,
        *,
        out: Out,
        depth: object = None,
        ids: object = None,
        filter: Filter = "nearest",
        background: ColorLike | None = None,
        hud: bool = True,
        overlay: bool = False,
    ) -> Out: ...

    def draw_many(
        self,
        scene: Scene,
        cameras: Iterable[Camera],
        size: Integers | None = None,
        *,
        out: Any = None,
        depth: object = None,
        ids: object = None,
        filter: Filter = "nearest",
        background: ColorLike | None = None,
        hud: bool = True,
        overlay: bool = False,
    ) -> Any:
        """As `draw`, with a frame for each camera along a first axis of every array. Each frame gets one thread."""
        listed = list(cameras)
        options = DrawOptions(filter, background, bool(hud), bool(overlay))
        return self._draw(scene, listed, (len(listed),), size, out, depth, ids, options, overlay)

    def _draw(
        self,
        scene: Scene,
        cameras: list[Camera],
        leading: tuple[int, ...],
        size: Integers | None,
        out: Any,
        depth: object,
        ids: object,
        options: DrawOptions,
        overlay: bool,
    ) -> Any:
        _check(scene, cameras)
        on_surface = not leading and hasattr(out, "get_masks")
        pins = Pins(None if on_surface else out, depth, ids)
        if on_surface:
            bgra, has_alpha = _check_surface(out, size)
            depths, slots = _buffers(depth, ids, _frame_shape(out.get_size()))
            self._drawer.draw_on_surface(scene, cameras[0], out, bgra, has_alpha, depths, slots, options)
            return out
        if out is None:
            out = frames = (np.zeros if overlay else np.empty)(leading + _frame_shape(size), np.uint8)
        else:
            frames = _frames_in(out, leading, size)
        depths, slots = _buffers(depth, ids, frames.shape)
        stack = frames if leading else frames[np.newaxis]
        self._drawer.draw(scene, cameras, bool(leading), stack, depths, slots, options, pins.holds)
        return out
