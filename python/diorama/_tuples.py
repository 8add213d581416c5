"""The plain values that the engine takes and gives. Wherever one is wanted, any sequence of its numbers will do."""

from __future__ import annotations

import math
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

if TYPE_CHECKING:
    from ._core import Body, Movers, Node, Scene, Shape, SideCamera, Tile, Walker
    from ._problems import LoadWarning

Number = TypeVar("Number", covariant=True)


class _Indexed(Protocol[Number]):
    """What tuples, lists, arrays and pygame's vectors have in common."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> Number: ...
    def __iter__(self) -> Iterator[Number]: ...


Numbers: TypeAlias = _Indexed[float]
Integers: TypeAlias = _Indexed[int]
ColorLike: TypeAlias = str | Integers
SpreadLike: TypeAlias = float | Numbers
Easing: TypeAlias = Literal["linear", "step", "in", "out", "in_out", "sine"]
KeyframeLike: TypeAlias = tuple[float, float] | tuple[float, float, Easing]
Compass: TypeAlias = Literal["north", "south", "east", "west"]
Surface: TypeAlias = Literal["wall", "door", "segment", "sprite", "floor", "ceiling", "upper", "middle", "lower"]


class Vec2(NamedTuple):
    """A point or an offset, in pixels of art. x runs right and y down. It adds, subtracts and scales as a vector."""

    x: float = 0.0
    y: float = 0.0

    def __add__(self, other: Numbers) -> Vec2:  # type: ignore[override]
        x, y = other
        return Vec2(self.x + x, self.y + y)

    def __radd__(self, other: Numbers) -> Vec2:
        return self + other

    def __sub__(self, other: Numbers) -> Vec2:
        x, y = other
        return Vec2(self.x - x, self.y - y)

    def __rsub__(self, other: Numbers) -> Vec2:
        return -self + other

    def __neg__(self) -> Vec2:
        return Vec2(-self.x, -self.y)

    def __mul__(self, factor: float) -> Vec2:  # type: ignore[override]
        return Vec2(self.x * factor, self.y * factor)

    def __rmul__(self, factor: float) -> Vec2:  # type: ignore[override]
        return self * factor

    def __truediv__(self, divisor: float) -> Vec2:
        return Vec2(self.x / divisor, self.y / divisor)

    def length(self) -> float:
        """How far it is from (0, 0)."""
        return math.sqrt(self.x * self.x + self.y * self.y)


class Point(NamedTuple):
    """A pixel or a cell: its column and row."""

    x: int
    y: int

    def __add__(self, other: Integers) -> Point:  # type: ignore[override]
        x, y = other
        return Point(self.x + x, self.y + y)

    def __sub__(self, other: Integers) -> Point:
        x, y = other
        return Point(self.x - x, self.y - y)

    def __mul__(self, factor: int) -> Point:  # type: ignore[override]
        return Point(self.x * factor, self.y * factor)


class Size(NamedTuple):
    """A count of pixels or cells."""

    width: int
    height: int

    def __mul__(self, factor: int) -> Size:  # type: ignore[override]
        return Size(self.width * factor, self.height * factor)


class Region(NamedTuple):
    """A block of whole pixels or cells."""

    x: int
    y: int
    width: int
    height: int


class Rect(NamedTuple):
    """An upright rectangle."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        """The x of its right edge."""
        return self.x + self.width

    @property
    def bottom(self) -> float:
        """The y of its bottom edge."""
        return self.y + self.height

    @property
    def center(self) -> Vec2:
        """Its middle."""
        return Vec2(self.x + self.width / 2, self.y + self.height / 2)


class Affine(NamedTuple):
    """x' = a·x + c·y + tx, y' = b·x + d·y + ty. `matrix @ point` applies it."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    tx: float = 0.0
    ty: float = 0.0

    @property
    def origin(self) -> Vec2:
        """Where it takes (0, 0)."""
        return Vec2(self.tx, self.ty)

    def __matmul__(self, point: Numbers) -> Vec2:
        x, y = point
        return Vec2(self.a * x + self.c * y + self.tx, self.b * x + self.d * y + self.ty)


class Color(NamedTuple):
    """8-bit sRGB with straight alpha. "#rrggbb" and "#rrggbbaa" will do too."""

    r: int
    g: int
    b: int
    a: int = 255


class Spread(NamedTuple):
    """The numbers between which each particle draws its own. One number will do for both."""

    from_: float
    to: float


class Keyframe(NamedTuple):
    """A value at a time in seconds, and how it travels to the next."""

    time: float
    value: float
    easing: Easing = "linear"


class TileRef(NamedTuple):
    """What a cell of a tile layer holds. Tiles count from 1, and 0 is none. `sixths` are turns of 60 degrees."""

    tile: int = 0
    flip_diagonal: bool = False
    flip_x: bool = False
    flip_y: bool = False
    sixths: int = 0

    def __bool__(self) -> bool:
        return self.tile != 0


class Inherited(NamedTuple):
    """What a node ends up with, after all that its ancestors pass down."""

    depth: float
    parallax: Vec2 | None
    layer: float
    order: float
    opacity: float
    tint: Color
    blend: Literal["normal", "add", "multiply", "screen"]
    visible: bool
    screen: bool
    sort_by_foot: bool
    solid: bool
    base: float
    full_bright: bool
    groups: int


class TextMetrics(NamedTuple):
    """What a text comes to once it is laid out. `missing` has the characters that its font lacks."""

    size: Size
    lines: int
    characters: int
    missing: str


class WholeView(NamedTuple):
    """A camera and a frame size that show a whole map at 1:1."""

    camera: SideCamera
    size: Size


class Pick(NamedTuple):
    """What a pixel shows. It has no node on the environment's floor or ceiling, and a surface only in first person."""

    node: Node | None
    distance: float
    point: Vec2
    height: float
    texel: Point
    cell: Point | None
    area: int | None
    line: int | None
    surface: Surface | None
    face: Compass
    normal: Vec2
    normal_up: float


class Projection(NamedTuple):
    """Where the first-person camera shows a point. `scale` is the frame's pixels for one of the world's there."""

    pixel: Vec2
    distance: float
    scale: float


class LevelPart(NamedTuple):
    """A node of a first-person level, or one cell, area or line of it. With no node, the environment's floor."""

    node: Node | None
    cell: Point | None = None
    area: int | None = None
    line: int | None = None


class Storey(NamedTuple):
    """The space over one floor. It has no ceiling in the open."""

    floor: float
    ceiling: float | None
    part: LevelPart


class Waypoint(NamedTuple):
    """A point of a route. `door` is what to give `Movers.open` on the way there."""

    position: Vec2
    height: float
    door: LevelPart | None


class Overlap(NamedTuple):
    """Something that an area touches: a shape, a tile, or with neither the box of a picture."""

    node: Node
    shape: Shape | None
    tile: Tile | None
    cell: Point | None


class SideHit(NamedTuple):
    """What a ray met in a side-view level."""

    node: Node
    distance: float
    point: Vec2
    normal: Vec2
    shape: Shape | None
    tile: Tile | None
    cell: Point | None


class Contacts(NamedTuple):
    """What a body ran into on its last move."""

    ground: Node | None
    ceiling: Node | None
    left: Node | None
    right: Node | None
    ground_normal: Vec2


class Problem(NamedTuple):
    """For `Error` and `LoadWarning` alone. `text` is the place and the message in one line."""

    text: str
    message: str
    file: str | None
    line: int | None
    column: int | None
    offset: int | None
    code: str


class LoadReport(NamedTuple):
    """What a load found. `level` is an index in `levels`, and `files` are all that it read or missed."""

    format: str
    levels: list[str]
    level: int
    warnings: list[LoadWarning]
    notes: list[str]
    files: list[Path]


class LevelInfo(NamedTuple):
    """One level of an LDtk project. Each neighbour is a level's index and the direction in which it lies."""

    name: str
    id: str
    world: str
    area: Rect
    depth: int
    properties: Any
    neighbours: list[tuple[int, Point]]


class SavedGame(NamedTuple):
    """All that `save_game` was given, with the nodes as those of the new scene."""

    scene: Scene
    movers: Movers
    walkers: list[Walker]
    bodies: list[Body]
    nodes: list[Node]
    data: Any
