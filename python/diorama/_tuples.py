"""The plain values that the engine takes and gives. Wherever one is wanted, any sequence of its numbers will do."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

if TYPE_CHECKING:
    from ._core import Body, Movers, Node, Scene, Shape, SideCamera, Tile, Walker
    from ._problems import LoadWarning

Number = TypeVar("Number", covariant=True)
Kind = TypeVar("Kind")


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


def _described(kind: type[Kind]) -> type[Kind]:
    """Gives each field its line of the class's docstring, such as "x, y: In pixels.", so that `help` shows it."""
    for names, text in re.findall(r"^ *(\w+(?:, \w+)*): (.+)$", kind.__doc__ or "", re.MULTILINE):
        for name in names.split(", "):
            getattr(kind, name).__doc__ = text
    return kind


@_described
class Vec2(NamedTuple):
    """A point or an offset. It adds, subtracts and scales as a vector.

    x: Rightward, in pixels of art.
    y: Downward, in pixels of art.
    """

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


@_described
class Point(NamedTuple):
    """A pixel or a cell. It adds, subtracts and scales as a vector.

    x: Its column.
    y: Its row.
    """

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


@_described
class Size(NamedTuple):
    """A count of pixels or cells. It scales by a whole number.

    width: The columns.
    height: The rows.
    """

    width: int
    height: int

    def __mul__(self, factor: int) -> Size:  # type: ignore[override]
        return Size(self.width * factor, self.height * factor)


@_described
class Region(NamedTuple):
    """A block of whole pixels or cells.

    x, y: Its first column and row.
    width, height: How many columns and rows it has.
    """

    x: int
    y: int
    width: int
    height: int


@_described
class Rect(NamedTuple):
    """An upright rectangle.

    x, y: Its top-left corner.
    width, height: Its size.
    """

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


@_described
class Affine(NamedTuple):
    """x' = a·x + c·y + tx, y' = b·x + d·y + ty. `matrix @ point` applies it.

    a, b: Where it turns the x axis.
    c, d: Where it turns the y axis.
    tx, ty: Where it takes (0, 0).
    """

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


@_described
class Color(NamedTuple):
    """8-bit sRGB with straight alpha. "#rrggbb" and "#rrggbbaa" will do too.

    r, g, b: Red, green and blue, from 0 to 255.
    a: From 0, which is clear, to 255.
    """

    r: int
    g: int
    b: int
    a: int = 255


@_described
class Spread(NamedTuple):
    """The numbers between which each particle draws its own. One number will do for both.

    from_, to: The two ends.
    """

    from_: float
    to: float


@_described
class Keyframe(NamedTuple):
    """One key of a Track.

    time: In seconds.
    value: What the track has then.
    easing: How it travels to the next key.
    """

    time: float
    value: float
    easing: Easing = "linear"


@_described
class TileRef(NamedTuple):
    """What a cell of a tile layer holds. It is false if that is no tile.

    tile: Its number in the layer's `tiles`, from 1; 0 is none.
    flip_diagonal: Swaps its axes.
    flip_x, flip_y: Mirror it.
    sixths: Turns of 60 degrees.
    """

    tile: int = 0
    flip_diagonal: bool = False
    flip_x: bool = False
    flip_y: bool = False
    sixths: int = 0

    def __bool__(self) -> bool:
        return self.tile != 0


@_described
class Inherited(NamedTuple):
    """What a node ends up with, after all that its ancestors pass down.

    depth, parallax, layer, order, blend, groups: Its own, or else that of the nearest ancestor that sets one.
    opacity, tint, visible: Its own and its ancestors', multiplied.
    screen, sort_by_foot, solid, full_bright: True if it or an ancestor sets it.
    base: Its own and its ancestors', added.
    """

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


@_described
class TextMetrics(NamedTuple):
    """What a text comes to once it is laid out.

    size: Of the box that its anchor goes by.
    lines: How many there are, after wrapping.
    characters: How many there are, with spaces and line feeds.
    missing: The characters that its font lacks, once each.
    """

    size: Size
    lines: int
    characters: int
    missing: str


@_described
class WholeView(NamedTuple):
    """What shows a whole map at 1:1.

    camera: The one to draw with.
    size: Of the frame.
    """

    camera: SideCamera
    size: Size


@_described
class Pick(NamedTuple):
    """What a pixel shows.

    node: None on the environment's floor or ceiling.
    distance: Along the first-person camera's forward direction. From the side, the depth of the plane.
    point: In the world.
    height: Of that point, in first person.
    texel: Of the image that shows there.
    cell: Of a tile layer or a grid.
    area, line: Their indices in Sectors.
    surface: The part of a first-person level. None from the side, and on the HUD.
    face: Of a grid's wall, door or step.
    normal: In first person: of length 1, toward the viewer's side. Zero on a floor or a ceiling.
    normal_up: 1 on something level that is seen from above, -1 from below, and else 0.
    """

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


@_described
class RayHit(NamedTuple):
    """What a ray met in a first-person level.

    node: None on the environment's floor or ceiling.
    distance: Along the ray.
    point: In the world.
    height: Of that point.
    texel: Of the image that shows there.
    cell: Of a grid.
    area, line: Their indices in Sectors.
    surface: The part of the level.
    face: Of a grid's wall, door or step.
    normal: Of length 1, toward the side that the ray came from. Zero on a floor or a ceiling.
    normal_up: 1 on something level that is met from above, -1 from below, and else 0.
    uv: Where on the image, from 0 to 1 rightward and downward.
    """

    node: Node | None
    distance: float
    point: Vec2
    height: float
    texel: Point
    cell: Point | None
    area: int | None
    line: int | None
    surface: Surface
    face: Compass
    normal: Vec2
    normal_up: float
    uv: Vec2


@_described
class Projection(NamedTuple):
    """Where the first-person camera shows a point.

    pixel: It may lie outside the frame.
    distance: Along the camera's forward direction.
    scale: The frame's pixels for one of the world's there.
    """

    pixel: Vec2
    distance: float
    scale: float


@_described
class LevelPart(NamedTuple):
    """A node of a first-person level, or one cell, area or line of it.

    node: None for the environment's floor.
    cell: Of a grid.
    area, line: Their indices in Sectors.
    """

    node: Node | None
    cell: Point | None = None
    area: int | None = None
    line: int | None = None


@_described
class Storey(NamedTuple):
    """The space over one floor.

    floor: A height.
    ceiling: A height; None in the open.
    part: Whose floor it is.
    """

    floor: float
    ceiling: float | None
    part: LevelPart


@_described
class Waypoint(NamedTuple):
    """A point of a route.

    position: In the world. For a Body, that of the centre of its box.
    height: Of a walker's feet there.
    door: What to give `Movers.open` on the way there, if anything.
    """

    position: Vec2
    height: float
    door: LevelPart | None


@_described
class Overlap(NamedTuple):
    """Something that an area touches: a shape, a tile, or with neither the box of a picture.

    node: Whose it is.
    shape: The shape, if it is one.
    tile, cell: The tile and its place, if it is one.
    """

    node: Node
    shape: Shape | None
    tile: Tile | None
    cell: Point | None


@_described
class SideHit(NamedTuple):
    """What a ray met in a side-view level.

    node: Whose it is.
    distance: Along the ray.
    point: In the world.
    normal: Of length 1, out of the surface.
    shape: The shape, if it is one.
    tile, cell: The tile and its place, if it is one.
    """

    node: Node
    distance: float
    point: Vec2
    normal: Vec2
    shape: Shape | None
    tile: Tile | None
    cell: Point | None


@_described
class Contacts(NamedTuple):
    """What a body ran into on its last move.

    ground, ceiling, left, right: The node on that side, or None.
    ground_normal: Of length 1, out of the `ground` if there is one.
    """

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


@_described
class LoadReport(NamedTuple):
    """What a load found.

    format: The file's, for people.
    levels: The names of those that the file holds.
    level: The index of the one that was loaded.
    warnings: Those that it issued.
    notes: The choices that it made, for people.
    files: All that it read or missed.
    """

    format: str
    levels: list[str]
    level: int
    warnings: list[LoadWarning]
    notes: list[str]
    files: list[Path]


@_described
class LevelInfo(NamedTuple):
    """One level of an LDtk project.

    name: What `load` takes as its `level`.
    id: Its iid.
    world: The name of the world that it is in.
    area: Its rectangle in that world.
    depth: Its depth in that world.
    properties: Its fields.
    neighbours: For each, its index among the levels and the direction in which it lies.
    """

    name: str
    id: str
    world: str
    area: Rect
    depth: int
    properties: Any
    neighbours: list[tuple[int, Point]]


@_described
class SavedGame(NamedTuple):
    """All that `save_game` was given.

    scene: A new one, at the time at which it was saved.
    movers: With all that was under way.
    walkers, bodies: In order, and in the new scene.
    nodes: The same ones, in the new scene.
    data: The game's own.
    """

    scene: Scene
    movers: Movers
    walkers: list[Walker]
    bodies: list[Body]
    nodes: list[Node]
    data: Any
