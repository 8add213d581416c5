"""The compiled part of the package. Import its names from `diorama`."""

from collections.abc import Callable, Sequence
import os
from typing import Annotated, Any, Literal, overload

import numpy
import numpy.typing
from numpy.typing import NDArray

import diorama._tuples


version: str = '0.1.0'

class Scene:
    """
    A tree of nodes under a root. It brings itself up to date before a draw or a query.
    """

    def __init__(self) -> None:
        """An empty one."""

    @property
    def root(self) -> Node:
        """It holds a level's own name and properties."""

    @property
    def settings(self) -> Settings:
        """All that it holds outside its tree."""

    @property
    def camera(self) -> SideCamera | FirstPersonCamera:
        """
        A copy of the camera that it opens with, as its animation has it now. Assigning one ends that animation.
        """

    @camera.setter
    def camera(self, arg: SideCamera | FirstPersonCamera, /) -> None: ...

    @property
    def report(self) -> diorama._tuples.LoadReport | None:
        """What `load` found; None for any other scene."""

    def bounds(self) -> diorama._tuples.Rect | None:
        """The world rectangle around all its drawables and shapes."""

    def __len__(self) -> int:
        """The number of nodes, without the root."""

    def __bool__(self) -> bool: ...

    def __repr__(self) -> str: ...

    @property
    def time(self) -> float:
        """In seconds."""

    @property
    def animated(self) -> bool:
        """False if the picture is sure to be the same at every time."""

    def update(self, seconds: float | None = None) -> None:
        """Applies animation as of that time."""

    def advance(self, seconds: float) -> None:
        """The same as `update`, so much later."""

    def add(self, drawable: Sprite | Rectangle | Text | TileLayer | Ground | Grid | Wall | Sectors | Emitter | Decal | None = None, *, parent: Node | None = None, name: str = ..., class_name: str = ..., position: diorama._tuples.Numbers = ..., rotation: float = ..., scale: diorama._tuples.Numbers | float = ..., matrix: diorama._tuples.Numbers | None = ..., flat_matrix: diorama._tuples.Numbers | None = ..., depth: float | None = ..., parallax: diorama._tuples.Numbers | None = ..., layer: float | None = ..., order: float | None = ..., blend: Literal['normal', 'add', 'multiply', 'screen'] | None = ..., opacity: float = ..., tint: diorama._tuples.ColorLike = ..., flash: diorama._tuples.ColorLike = ..., full_bright: bool = ..., light: Light | None = ..., visible: bool = ..., screen: bool = ..., sort_by_foot: bool = ..., solid: bool = ..., groups: int | None = ..., elevation: float = ..., base: float = ..., trigger: Trigger | None = ..., properties: Any = ..., shapes: Sequence[Shape] = ..., animations: Sequence[NamedAnimation] = ..., playback: Playback = ..., animation: Animation = ...) -> Node:
        """
        Adds a node as the last child of `parent`, or of the root. The keywords are the attributes of Node.
        """

    def clone(self, node: Node, parent: Node | None = None) -> Node:
        """Adds a copy of a node and its descendants, from this scene or another."""

    def copy(self) -> Scene:
        """A scene of its own, in which each node has the same `slot`."""

    def __copy__(self) -> Scene: ...

    def __deepcopy__(self, arg: object, /) -> Scene: ...

    def find(self, name: str, under: Node | None = None) -> Node | None:
        """The first node of that name, in tree order."""

    def find_path(self, path: str, under: Node | None = None) -> Node | None:
        """The node at a path of names joined by '/', from a child of `under`."""

    def find_all(self, name: str, under: Node | None = None) -> list[Node]:
        """Every node of that name."""

    def find_class(self, class_name: str, under: Node | None = None) -> list[Node]:
        """Every node of that class."""

    def find_slot(self, slot: int) -> Node | None:
        """The node that an entry of the id buffer stands for. None for 0."""

    def walk(self, under: Node | None = None) -> list[Node]:
        """The descendants of `under`, or of the root, in tree order."""

class Node:
    """
    A node of a scene, from `Scene.add` or a search. Its attributes read and change the scene, and raise ReferenceError once it has been removed.
    """

    @property
    def name(self) -> str:
        """The scene file's `name`."""

    @name.setter
    def name(self, value: str, /) -> None: ...

    @property
    def class_name(self) -> str:
        """The scene file's `class`."""

    @class_name.setter
    def class_name(self, value: str, /) -> None: ...

    @property
    def position(self) -> diorama._tuples.Vec2:
        """The scene file's `position`."""

    @position.setter
    def position(self, value: diorama._tuples.Numbers, /) -> None: ...

    @property
    def rotation(self) -> float:
        """Degrees, clockwise. The scene file's `rotation`."""

    @rotation.setter
    def rotation(self, value: float, /) -> None: ...

    @property
    def scale(self) -> diorama._tuples.Vec2:
        """The scene file's `scale`."""

    @scale.setter
    def scale(self, value: diorama._tuples.Numbers | float, /) -> None: ...

    @property
    def matrix(self) -> diorama._tuples.Affine | None:
        """The scene file's `matrix`."""

    @matrix.setter
    def matrix(self, value: diorama._tuples.Numbers | None, /) -> None: ...

    @property
    def flat_matrix(self) -> diorama._tuples.Affine | None:
        """The scene file's `flat_matrix`."""

    @flat_matrix.setter
    def flat_matrix(self, value: diorama._tuples.Numbers | None, /) -> None: ...

    @property
    def depth(self) -> float | None:
        """The scene file's `depth`, with numbers above 0."""

    @depth.setter
    def depth(self, value: float | None, /) -> None: ...

    @property
    def parallax(self) -> diorama._tuples.Vec2 | None:
        """The scene file's `parallax`."""

    @parallax.setter
    def parallax(self, value: diorama._tuples.Numbers | None, /) -> None: ...

    @property
    def layer(self) -> float | None:
        """The scene file's `layer`."""

    @layer.setter
    def layer(self, value: float | None, /) -> None: ...

    @property
    def order(self) -> float | None:
        """The scene file's `order`."""

    @order.setter
    def order(self, value: float | None, /) -> None: ...

    @property
    def blend(self) -> Literal['normal', 'add', 'multiply', 'screen'] | None:
        """The scene file's `blend`."""

    @blend.setter
    def blend(self, value: Literal['normal', 'add', 'multiply', 'screen'] | None, /) -> None: ...

    @property
    def opacity(self) -> float:
        """The scene file's `opacity`, with numbers from 0 to 1."""

    @opacity.setter
    def opacity(self, value: float, /) -> None: ...

    @property
    def tint(self) -> diorama._tuples.Color:
        """The scene file's `tint`, with numbers from 0 to 255."""

    @tint.setter
    def tint(self, value: diorama._tuples.ColorLike, /) -> None: ...

    @property
    def flash(self) -> diorama._tuples.Color:
        """The scene file's `flash`, with numbers from 0 to 255."""

    @flash.setter
    def flash(self, value: diorama._tuples.ColorLike, /) -> None: ...

    @property
    def full_bright(self) -> bool:
        """The scene file's `full_bright`."""

    @full_bright.setter
    def full_bright(self, value: bool, /) -> None: ...

    @property
    def light(self) -> Light | None:
        """The scene file's `light`."""

    @light.setter
    def light(self, value: Light | None, /) -> None: ...

    @property
    def visible(self) -> bool:
        """The scene file's `visible`."""

    @visible.setter
    def visible(self, value: bool, /) -> None: ...

    @property
    def screen(self) -> bool:
        """The scene file's `screen`."""

    @screen.setter
    def screen(self, value: bool, /) -> None: ...

    @property
    def sort_by_foot(self) -> bool:
        """The scene file's `sort_by_foot`."""

    @sort_by_foot.setter
    def sort_by_foot(self, value: bool, /) -> None: ...

    @property
    def solid(self) -> bool:
        """The scene file's `solid`."""

    @solid.setter
    def solid(self, value: bool, /) -> None: ...

    @property
    def groups(self) -> int | None:
        """The scene file's `groups`, with numbers from 0 to 4294967295."""

    @groups.setter
    def groups(self, value: int | None, /) -> None: ...

    @property
    def elevation(self) -> float:
        """The scene file's `elevation`."""

    @elevation.setter
    def elevation(self, value: float, /) -> None: ...

    @property
    def base(self) -> float:
        """The scene file's `base`, with numbers from -1073741824 to 1073741824."""

    @base.setter
    def base(self, value: float, /) -> None: ...

    @property
    def trigger(self) -> Trigger | None:
        """The scene file's `trigger`."""

    @trigger.setter
    def trigger(self, value: Trigger | None, /) -> None: ...

    @property
    def properties(self) -> Any:
        """The scene file's `properties`."""

    @properties.setter
    def properties(self, value: Any, /) -> None: ...

    @property
    def shapes(self) -> tuple[Shape, ...]:
        """The scene file's `shapes`."""

    @shapes.setter
    def shapes(self, value: Sequence[Shape], /) -> None: ...

    @property
    def animations(self) -> tuple[NamedAnimation, ...]:
        """The scene file's `animations`."""

    @animations.setter
    def animations(self, value: Sequence[NamedAnimation], /) -> None: ...

    @property
    def playback(self) -> Playback:
        """The scene file's `playback`."""

    @playback.setter
    def playback(self, value: Playback, /) -> None: ...

    @property
    def animation(self) -> Animation:
        """The scene file's `animation`."""

    @animation.setter
    def animation(self, value: Animation, /) -> None: ...

    @property
    def drawable(self) -> Sprite | Rectangle | Text | TileLayer | Ground | Grid | Wall | Sectors | Emitter | Decal | None:
        """
        What it shows. A Grid, a TileLayer or Sectors is changed in place; replace any other.
        """

    @drawable.setter
    def drawable(self, value: Sprite | Rectangle | Text | TileLayer | Ground | Grid | Wall | Sectors | Emitter | Decal | None, /) -> None: ...

    @property
    def scene(self) -> Scene:
        """The scene that it is, or was, in."""

    @property
    def alive(self) -> bool:
        """False once it has been removed."""

    @property
    def slot(self) -> int:
        """What the id buffer holds where it shows."""

    @property
    def parent(self) -> Node | None:
        """None for the root."""

    @property
    def children(self) -> list[Node]:
        """A new list of them, in order."""

    def reparent(self, parent: Node, keep: Literal['local', 'world'] = 'local') -> None:
        """
        Makes it the last child of `parent`. `keep` says which transform stays.
        """

    def remove(self) -> None:
        """Removes it and its descendants."""

    @property
    def local(self) -> diorama._tuples.Affine:
        """From its coordinates to its parent's, with steady motion applied."""

    @property
    def world(self) -> diorama._tuples.Affine:
        """From its coordinates to the world's."""

    @property
    def inherited(self) -> diorama._tuples.Inherited:
        """What it ends up with, after all that its ancestors pass down."""

    def bounds(self) -> diorama._tuples.Rect | None:
        """
        The world rectangle around its own and its descendants' drawables and shapes.
        """

    def convert_point(self, point: diorama._tuples.Numbers, to: Node) -> diorama._tuples.Vec2 | None:
        """
        One of its points, in the coordinates of `to`. None if that has no inverse.
        """

    @overload
    def play(self, name: str, speed: float = 1.0) -> None:
        """Starts one of its `animations` now."""

    @overload
    def play(self, animation: Animation) -> None:
        """Replaces its `animation` with one that starts now."""

    @property
    def playing(self) -> str:
        """The name of the last animation that was started."""

    @property
    def finished(self) -> bool:
        """True once its tracks, clips and particles have played out."""

    def __eq__(self, other: object, /) -> bool: ...

    def __hash__(self) -> int: ...

    def __repr__(self) -> str: ...

class Texture:
    """An image that never changes. Copies share its pixels."""

    def __init__(self, pixels: numpy.typing.NDArray[numpy.uint8]) -> None:
        """
        Copies an array of uint8, of shape (height, width, 3) or, with alpha, 4.
        """

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Texture: ...

    def __deepcopy__(self, arg: object, /) -> Texture: ...

    @property
    def size(self) -> diorama._tuples.Size:
        """In pixels."""

    @property
    def file(self) -> str:
        """The image file that holds these pixels; empty if none does."""

    def pixels(self) -> Annotated[NDArray[numpy.uint8], dict(shape=(None, None, 4))]:
        """A copy, as RGBA with straight alpha."""

    def crop(self, region: diorama._tuples.Integers) -> Texture:
        """The part of `region` that lies inside. It shares the pixels."""

    def __repr__(self) -> str: ...

class Frame:
    """One picture of a clip."""

    def __init__(self, image: Texture | None, *, seconds: float = ..., offset: diorama._tuples.Integers = ..., untrimmed: diorama._tuples.Integers = ...) -> None: ...

    @property
    def image(self) -> Texture | None:
        """What it shows."""

    @property
    def seconds(self) -> float:
        """
        The scene file's `seconds`, with numbers of at least 0. Unless given, 0.1.
        """

    @property
    def offset(self) -> diorama._tuples.Point:
        """The scene file's `offset`. Unless given, Point(x=0, y=0)."""

    @property
    def untrimmed(self) -> diorama._tuples.Size:
        """The scene file's `untrimmed`. Unless given, Size(width=0, height=0)."""

    def replace(self, **changes: Any) -> Frame:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Frame: ...

    def __deepcopy__(self, arg: object, /) -> Frame: ...

class Art:
    """
    What a surface shows: a colour, a texture, a clip, or one of those for each direction. Wherever art is wanted, a colour or a Texture will do.
    """

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Art: ...

    def __deepcopy__(self, arg: object, /) -> Art: ...

    @staticmethod
    def clip(frames: Sequence[Frame], loop: Literal['once', 'repeat', 'ping_pong'] = 'repeat') -> Art:
        """Frames that play by the scene's time."""

    @staticmethod
    def from_sheet(sheet: Texture, cell: diorama._tuples.Integers, seconds: float, cells: Sequence[int] = (), loop: Literal['once', 'repeat', 'ping_pong'] = 'repeat') -> Art:
        """
        A clip of the given `cells` of a sheet, which count from 0 along its rows. With none given, all of them.
        """

    @staticmethod
    def directional(views: Sequence[Art | Texture | diorama._tuples.ColorLike | None]) -> Art:
        """Views for the first-person camera, evenly spaced from the front on."""

    def at(self, seconds: float) -> Frame:
        """The frame that shows so far into the clip."""

    @property
    def color(self) -> diorama._tuples.Color | None:
        """The colour that it was made from, if any."""

    @property
    def frames(self) -> list[Frame]:
        """A still picture has one."""

    @property
    def views(self) -> list[Art]:
        """Empty unless it is directional."""

    @property
    def loop(self) -> Literal['once', 'repeat', 'ping_pong']:
        """What a clip does after its end."""

    def __repr__(self) -> str: ...

class Typeface:
    """The glyphs of a font file, which `load_font` reads."""

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Typeface: ...

    def __deepcopy__(self, arg: object, /) -> Typeface: ...

class Font:
    """A typeface, or a sheet of equal cells. `Font()` is the built-in font."""

    def __init__(self, *, sheet: Texture | None = ..., cell: diorama._tuples.Integers = ..., characters: str = ..., spacing: diorama._tuples.Integers = ..., typeface: Typeface | None = ..., size: float | None = ..., crisp: bool = ..., proportional: bool = ...) -> None: ...

    @property
    def sheet(self) -> Texture | None:
        """The scene file's `sheet`. Unless given, None."""

    @property
    def cell(self) -> diorama._tuples.Size:
        """
        The scene file's `cell`, with numbers above 0. Unless given, Size(width=0, height=0).
        """

    @property
    def characters(self) -> str:
        r"""The scene file's `characters`. Unless given, \'\'."""

    @property
    def spacing(self) -> diorama._tuples.Point:
        """The scene file's `spacing`. Unless given, Point(x=0, y=0)."""

    @property
    def typeface(self) -> Typeface | None:
        """
        A TrueType, OpenType or BMFont file. The scene file's `file`. Unless given, None.
        """

    @property
    def size(self) -> float | None:
        """
        The scene file's `size`, with numbers from 1 to 1024. Unless given, None.
        """

    @property
    def crisp(self) -> bool:
        """The scene file's `crisp`. Unless given, False."""

    @property
    def proportional(self) -> bool:
        """The scene file's `proportional`. Unless given, False."""

    def replace(self, **changes: Any) -> Font:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Font: ...

    def __deepcopy__(self, arg: object, /) -> Font: ...

class Shape:
    """An outline for the game: a collider, a trigger or a path. Never drawn."""

    def __init__(self, *, name: str = ..., class_name: str = ..., form: Literal['rectangle', 'ellipse', 'polygon', 'polyline', 'point'] = ..., box: diorama._tuples.Numbers = ..., points: Sequence[diorama._tuples.Numbers] = ..., one_way: bool = ..., properties: Any = ...) -> None: ...

    @property
    def name(self) -> str:
        r"""The scene file's `name`. Unless given, \'\'."""

    @property
    def class_name(self) -> str:
        r"""The scene file's `class`. Unless given, \'\'."""

    @property
    def form(self) -> Literal['rectangle', 'ellipse', 'polygon', 'polyline', 'point']:
        """The scene file's `form`. Unless given, 'rectangle'."""

    @property
    def box(self) -> diorama._tuples.Rect:
        """
        The scene file's `box`. Unless given, Rect(x=0.0, y=0.0, width=0.0, height=0.0).
        """

    @property
    def points(self) -> tuple[diorama._tuples.Vec2, ...]:
        """The scene file's `points`. Unless given, ()."""

    @property
    def one_way(self) -> bool:
        """The scene file's `one_way`. Unless given, False."""

    @property
    def properties(self) -> Any:
        """The scene file's `properties`. Unless given, {}."""

    def replace(self, **changes: Any) -> Shape:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Shape: ...

    def __deepcopy__(self, arg: object, /) -> Shape: ...

    def bounds(self) -> diorama._tuples.Rect:
        """The upright rectangle around it."""

class Light:
    """A light round its node, which adds to the scene's ambient colour."""

    def __init__(self, *, color: diorama._tuples.ColorLike = ..., radius: float = ..., intensity: float = ...) -> None: ...

    @property
    def color(self) -> diorama._tuples.Color:
        """
        The scene file's `color`. Unless given, Color(r=255, g=255, b=255, a=255).
        """

    @property
    def radius(self) -> float:
        """
        The scene file's `radius`, with numbers from 0 to 1073741824. Unless given, 256.0.
        """

    @property
    def intensity(self) -> float:
        """
        The scene file's `intensity`, with numbers of at least 0. Unless given, 1.0.
        """

    def replace(self, **changes: Any) -> Light:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Light: ...

    def __deepcopy__(self, arg: object, /) -> Light: ...

class Fog:
    """A linear mix toward `color`, from none at `start` to all at `end`."""

    def __init__(self, *, color: diorama._tuples.ColorLike = ..., start: float = ..., end: float = ...) -> None: ...

    @property
    def color(self) -> diorama._tuples.Color:
        """The scene file's `color`. Unless given, Color(r=0, g=0, b=0, a=255)."""

    @property
    def start(self) -> float:
        """The scene file's `start`. Unless given, 0.0."""

    @property
    def end(self) -> float:
        """The scene file's `end`. Unless given, 1024.0."""

    def replace(self, **changes: Any) -> Fog:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Fog: ...

    def __deepcopy__(self, arg: object, /) -> Fog: ...

class Sky:
    """A panorama, endlessly far."""

    def __init__(self, image: Art | Texture | diorama._tuples.ColorLike | None, *, repeats: float = ..., horizon: float = ..., stretch: float = ...) -> None: ...

    @property
    def image(self) -> Art | None:
        """The scene file's `image`."""

    @property
    def repeats(self) -> float:
        """The scene file's `repeats`. Unless given, 1.0."""

    @property
    def horizon(self) -> float:
        """The scene file's `horizon`. Unless given, 1.0."""

    @property
    def stretch(self) -> float:
        """The scene file's `stretch`, with numbers above 0. Unless given, 1.0."""

    def replace(self, **changes: Any) -> Sky:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Sky: ...

    def __deepcopy__(self, arg: object, /) -> Sky: ...

class Environment:
    """What surrounds the first-person camera."""

    def __init__(self, *, unit: float = ..., floor: Art | Texture | diorama._tuples.ColorLike | None = ..., ceiling: Art | Texture | diorama._tuples.ColorLike | None = ..., sky: Sky = ..., shade: float = ..., glow: float = ..., fog: Fog | None = ...) -> None: ...

    @property
    def unit(self) -> float:
        """The scene file's `unit`, with numbers above 0. Unless given, 64.0."""

    @property
    def floor(self) -> Art | None:
        """The scene file's `floor`. Unless given, None."""

    @property
    def ceiling(self) -> Art | None:
        """The scene file's `ceiling`. Unless given, None."""

    @property
    def sky(self) -> Sky:
        """The scene file's `sky`. Unless given, Sky(image=None)."""

    @property
    def shade(self) -> float:
        """
        The scene file's `shade`, with numbers of at least 0. Unless given, 1.0.
        """

    @property
    def glow(self) -> float:
        """
        The scene file's `glow`, with numbers of at least 0. Unless given, 0.0.
        """

    @property
    def fog(self) -> Fog | None:
        """The scene file's `fog`. Unless given, None."""

    def replace(self, **changes: Any) -> Environment:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Environment: ...

    def __deepcopy__(self, arg: object, /) -> Environment: ...

class Canvas:
    """The picture that a map's editor would export."""

    def __init__(self, area: diorama._tuples.Numbers, *, background: diorama._tuples.ColorLike = ...) -> None: ...

    @property
    def area(self) -> diorama._tuples.Rect:
        """The scene file's `area`."""

    @property
    def background(self) -> diorama._tuples.Color:
        """
        The scene file's `background`. Unless given, Color(r=0, g=0, b=0, a=0).
        """

    def replace(self, **changes: Any) -> Canvas:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Canvas: ...

    def __deepcopy__(self, arg: object, /) -> Canvas: ...

class Track:
    """One number as a function of time."""

    def __init__(self, channel: Literal['x', 'y', 'rotation', 'scale_x', 'scale_y', 'depth', 'parallax_x', 'parallax_y', 'layer', 'order', 'opacity', 'elevation', 'tint_r', 'tint_g', 'tint_b', 'tint_a', 'anchor_x', 'anchor_y', 'width', 'height', 'near', 'far', 'from_x', 'from_y', 'to_x', 'to_y', 'open', 'light', 'zoom', 'dolly', 'fov', 'eye', 'pitch', 'feet', 'base', 'floor_height', 'ceiling_height', 'flash_r', 'flash_g', 'flash_b', 'flash_a', 'light_radius', 'light_intensity', 'visible_characters'], keys: Sequence[diorama._tuples.KeyframeLike], *, target: str = ..., cell: diorama._tuples.Integers = ..., area: str = ..., loop: Literal['once', 'repeat', 'ping_pong'] = ...) -> None: ...

    @property
    def target(self) -> str:
        r"""
        The path of a descendant: names joined by /. The scene file's `target`. Unless given, \'\'.
        """

    @property
    def channel(self) -> Literal['x', 'y', 'rotation', 'scale_x', 'scale_y', 'depth', 'parallax_x', 'parallax_y', 'layer', 'order', 'opacity', 'elevation', 'tint_r', 'tint_g', 'tint_b', 'tint_a', 'anchor_x', 'anchor_y', 'width', 'height', 'near', 'far', 'from_x', 'from_y', 'to_x', 'to_y', 'open', 'light', 'zoom', 'dolly', 'fov', 'eye', 'pitch', 'feet', 'base', 'floor_height', 'ceiling_height', 'flash_r', 'flash_g', 'flash_b', 'flash_a', 'light_radius', 'light_intensity', 'visible_characters']:
        """The scene file's `channel`."""

    @property
    def cell(self) -> diorama._tuples.Point:
        """The scene file's `cell`. Unless given, Point(x=0, y=0)."""

    @property
    def area(self) -> str:
        r"""The scene file's `area`. Unless given, \'\'."""

    @property
    def loop(self) -> Literal['once', 'repeat', 'ping_pong']:
        """The scene file's `loop`. Unless given, 'once'."""

    @property
    def keys(self) -> tuple[diorama._tuples.Keyframe, ...]:
        """The scene file's `keys`."""

    def replace(self, **changes: Any) -> Track:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Track: ...

    def __deepcopy__(self, arg: object, /) -> Track: ...

    def at(self, seconds: float) -> float:
        """Its value then."""

class Animation:
    """Motion as a pure function of the scene's time."""

    def __init__(self, *, start: float | None = ..., speed: float = ..., velocity: diorama._tuples.Numbers = ..., spin: float = ..., tracks: Sequence[Track] = ...) -> None: ...

    @property
    def start(self) -> float | None:
        """
        The scene's time at which it begins. The scene file's `start`. Unless given, None.
        """

    @property
    def speed(self) -> float:
        """The scene file's `speed`, with numbers above 0. Unless given, 1.0."""

    @property
    def velocity(self) -> diorama._tuples.Vec2:
        """
        The parent's pixels a second. The scene file's `velocity`. Unless given, Vec2(x=0.0, y=0.0).
        """

    @property
    def spin(self) -> float:
        """Degrees a second. The scene file's `spin`. Unless given, 0.0."""

    @property
    def tracks(self) -> tuple[Track, ...]:
        """The scene file's `tracks`. Unless given, ()."""

    def replace(self, **changes: Any) -> Animation:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Animation: ...

    def __deepcopy__(self, arg: object, /) -> Animation: ...

class Clip:
    """What a sprite shows during a NamedAnimation."""

    def __init__(self, image: Art | Texture | diorama._tuples.ColorLike | None, *, target: str = ...) -> None: ...

    @property
    def target(self) -> str:
        r"""The scene file's `target`. Unless given, \'\'."""

    @property
    def image(self) -> Art | None:
        """The scene file's `image`."""

    def replace(self, **changes: Any) -> Clip:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Clip: ...

    def __deepcopy__(self, arg: object, /) -> Clip: ...

class NamedAnimation:
    """Something that a node can do. `Node.play` starts it."""

    def __init__(self, name: str, *, tracks: Sequence[Track] = ..., clips: Sequence[Clip] = ...) -> None: ...

    @property
    def name(self) -> str:
        """The scene file's `name`."""

    @property
    def tracks(self) -> tuple[Track, ...]:
        """The scene file's `tracks`. Unless given, ()."""

    @property
    def clips(self) -> tuple[Clip, ...]:
        """The scene file's `clips`. Unless given, ()."""

    def replace(self, **changes: Any) -> NamedAnimation:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> NamedAnimation: ...

    def __deepcopy__(self, arg: object, /) -> NamedAnimation: ...

class Playback:
    """Which of a node's named animations runs, since when and how fast."""

    def __init__(self, name: str, *, start: float = ..., speed: float = ...) -> None: ...

    @property
    def name(self) -> str:
        """Of one of the node's animations. The scene file's `name`."""

    @property
    def start(self) -> float:
        """The scene file's `start`. Unless given, 0.0."""

    @property
    def speed(self) -> float:
        """The scene file's `speed`, with numbers above 0. Unless given, 1.0."""

    def replace(self, **changes: Any) -> Playback:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Playback: ...

    def __deepcopy__(self, arg: object, /) -> Playback: ...

class Sprite:
    """A picture. In first person it stands upright and faces the screen."""

    def __init__(self, image: Art | Texture | diorama._tuples.ColorLike | None, *, anchor: diorama._tuples.Numbers = ..., repeat: Literal['none', 'x', 'y', 'xy'] = ..., keep_size: bool = ..., full_bright: bool = ..., radius: float = ..., start: float = ..., speed: float = ..., offset: diorama._tuples.Numbers = ...) -> None: ...

    @property
    def image(self) -> Art | None:
        """The scene file's `image`."""

    @property
    def anchor(self) -> diorama._tuples.Vec2:
        """The scene file's `anchor`. Unless given, Vec2(x=0.5, y=0.5)."""

    @property
    def repeat(self) -> Literal['none', 'x', 'y', 'xy']:
        """The scene file's `repeat`. Unless given, 'none'."""

    @property
    def keep_size(self) -> bool:
        """The scene file's `keep_size`. Unless given, False."""

    @property
    def full_bright(self) -> bool:
        """The scene file's `full_bright`. Unless given, False."""

    @property
    def radius(self) -> float:
        """The scene file's `radius`. Unless given, 0.0."""

    @property
    def start(self) -> float:
        """The scene file's `start`. Unless given, 0.0."""

    @property
    def speed(self) -> float:
        """The scene file's `speed`, with numbers above 0. Unless given, 1.0."""

    @property
    def offset(self) -> diorama._tuples.Vec2:
        """The scene file's `offset`. Unless given, Vec2(x=0.0, y=0.0)."""

    def replace(self, **changes: Any) -> Sprite:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Sprite: ...

    def __deepcopy__(self, arg: object, /) -> Sprite: ...

class Rectangle:
    """A filled rectangle. It behaves as a sprite of that size does."""

    def __init__(self, size: diorama._tuples.Numbers, *, color: diorama._tuples.ColorLike = ..., anchor: diorama._tuples.Numbers = ...) -> None: ...

    @property
    def size(self) -> diorama._tuples.Vec2:
        """The scene file's `size`."""

    @property
    def color(self) -> diorama._tuples.Color:
        """
        The scene file's `color`. Unless given, Color(r=255, g=255, b=255, a=255).
        """

    @property
    def anchor(self) -> diorama._tuples.Vec2:
        """The scene file's `anchor`. Unless given, Vec2(x=0.0, y=0.0)."""

    def replace(self, **changes: Any) -> Rectangle:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Rectangle: ...

    def __deepcopy__(self, arg: object, /) -> Rectangle: ...

class Text:
    """Lines of text. They behave as one sprite does."""

    def __init__(self, text: str, *, font: Font = ..., color: diorama._tuples.ColorLike = ..., anchor: diorama._tuples.Numbers = ..., align: Literal['left', 'center', 'right'] = ..., wrap_width: float = ..., outline_width: int = ..., outline_color: diorama._tuples.ColorLike = ..., visible_characters: float | None = ...) -> None: ...

    @property
    def text(self) -> str:
        """The scene file's `text`."""

    @property
    def font(self) -> Font:
        """The scene file's `font`. Unless given, Font()."""

    @property
    def color(self) -> diorama._tuples.Color:
        """
        The scene file's `color`. Unless given, Color(r=255, g=255, b=255, a=255).
        """

    @property
    def anchor(self) -> diorama._tuples.Vec2:
        """The scene file's `anchor`. Unless given, Vec2(x=0.0, y=0.0)."""

    @property
    def align(self) -> Literal['left', 'center', 'right']:
        """The scene file's `align`. Unless given, 'left'."""

    @property
    def wrap_width(self) -> float:
        """
        The scene file's `wrap_width`, with numbers of at least 0. Unless given, 0.0.
        """

    @property
    def outline_width(self) -> int:
        """
        The scene file's `outline_width`, with numbers from 0 to 32. Unless given, 0.
        """

    @property
    def outline_color(self) -> diorama._tuples.Color:
        """
        The scene file's `outline_color`. Unless given, Color(r=0, g=0, b=0, a=255).
        """

    @property
    def visible_characters(self) -> float | None:
        """
        The scene file's `visible_characters`, with numbers of at least 0. Unless given, None.
        """

    def replace(self, **changes: Any) -> Text:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Text: ...

    def __deepcopy__(self, arg: object, /) -> Text: ...

    def measure(self) -> diorama._tuples.TextMetrics:
        """What it comes to once it is laid out."""

class Ground:
    """
    A level sheet that runs into the scene between two depths, from the side.
    """

    def __init__(self, image: Art | Texture | diorama._tuples.ColorLike | None, near: float, far: float, *, period: float | None = ..., width: float | None = ...) -> None: ...

    @property
    def image(self) -> Art | None:
        """The scene file's `image`."""

    @property
    def near(self) -> float:
        """The scene file's `near`, with numbers above 0."""

    @property
    def far(self) -> float:
        """The scene file's `far`, with numbers above 0."""

    @property
    def period(self) -> float | None:
        """
        The depth that one copy of the image covers. The scene file's `period`, with numbers above 0. Unless given, None.
        """

    @property
    def width(self) -> float | None:
        """The scene file's `width`, with numbers above 0. Unless given, None."""

    def replace(self, **changes: Any) -> Ground:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Ground: ...

    def __deepcopy__(self, arg: object, /) -> Ground: ...

class Wall:
    """A thin upright wall at any angle, for the first-person camera."""

    def __init__(self, from_: diorama._tuples.Numbers, to: diorama._tuples.Numbers, image: Art | Texture | diorama._tuples.ColorLike | None, *, height: float | None = ...) -> None: ...

    @property
    def from_(self) -> diorama._tuples.Vec2:
        """The scene file's `from`."""

    @property
    def to(self) -> diorama._tuples.Vec2:
        """The scene file's `to`."""

    @property
    def image(self) -> Art | None:
        """The scene file's `image`."""

    @property
    def height(self) -> float | None:
        """
        The scene file's `height`, with numbers of at least 0. Unless given, None.
        """

    def replace(self, **changes: Any) -> Wall:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Wall: ...

    def __deepcopy__(self, arg: object, /) -> Wall: ...

class Decal:
    """A mark on whatever wall or door is at its node."""

    def __init__(self, image: Art | Texture | diorama._tuples.ColorLike | None, *, start: float = ...) -> None: ...

    @property
    def image(self) -> Art | None:
        """The scene file's `image`."""

    @property
    def start(self) -> float:
        """The scene file's `start`. Unless given, 0.0."""

    def replace(self, **changes: Any) -> Decal:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Decal: ...

    def __deepcopy__(self, arg: object, /) -> Decal: ...

class Emitter:
    """Particles, as a pure function of the scene's time and `seed`."""

    def __init__(self, *, image: Art | Texture | diorama._tuples.ColorLike | None = ..., rate: float = ..., burst: int = ..., period: float | None = ..., start: float | None = ..., stop: float | None = ..., seed: int = ..., life: diorama._tuples.SpreadLike = ..., area: diorama._tuples.Numbers | float = ..., angle: diorama._tuples.SpreadLike = ..., speed: diorama._tuples.SpreadLike = ..., drag: float = ..., gravity: diorama._tuples.Numbers = ..., rise: diorama._tuples.SpreadLike = ..., fall: float = ..., scale: diorama._tuples.SpreadLike = ..., growth: float = ..., rotation: diorama._tuples.SpreadLike = ..., spin: diorama._tuples.SpreadLike = ..., colors: Sequence[diorama._tuples.ColorLike] = ...) -> None: ...

    @property
    def image(self) -> Art | None:
        """The scene file's `image`. Unless given, <Art #ffffff>."""

    @property
    def rate(self) -> float:
        """
        Births a second. The scene file's `rate`, with numbers from 0 to 1073741824. Unless given, 0.0.
        """

    @property
    def burst(self) -> int:
        """
        Births all at once. The scene file's `burst`, with numbers from 0 to 65536. Unless given, 0.
        """

    @property
    def period(self) -> float | None:
        """
        Seconds from one burst to the next. The scene file's `period`, with numbers above 0. Unless given, None.
        """

    @property
    def start(self) -> float | None:
        """The scene file's `start`. Unless given, None."""

    @property
    def stop(self) -> float | None:
        """The scene file's `stop`. Unless given, None."""

    @property
    def seed(self) -> int:
        """The scene file's `seed`. Unless given, 0."""

    @property
    def life(self) -> diorama._tuples.Spread:
        """
        The scene file's `life`, with numbers from 0 to 1073741824. Unless given, Spread(from_=1.0, to=1.0).
        """

    @property
    def area(self) -> diorama._tuples.Vec2:
        """
        The scene file's `area`, with numbers from 0 to 1073741824. Unless given, Vec2(x=0.0, y=0.0).
        """

    @property
    def angle(self) -> diorama._tuples.Spread:
        """
        The scene file's `angle`, with numbers from -1073741824 to 1073741824. Unless given, Spread(from_=0.0, to=360.0).
        """

    @property
    def speed(self) -> diorama._tuples.Spread:
        """
        The scene file's `speed`, with numbers from -1073741824 to 1073741824. Unless given, Spread(from_=0.0, to=0.0).
        """

    @property
    def drag(self) -> float:
        """The scene file's `drag`, with numbers from 0 to 1. Unless given, 0.0."""

    @property
    def gravity(self) -> diorama._tuples.Vec2:
        """
        The scene file's `gravity`, with numbers from -1073741824 to 1073741824. Unless given, Vec2(x=0.0, y=0.0).
        """

    @property
    def rise(self) -> diorama._tuples.Spread:
        """
        The scene file's `rise`, with numbers from -1073741824 to 1073741824. Unless given, Spread(from_=0.0, to=0.0).
        """

    @property
    def fall(self) -> float:
        """
        The scene file's `fall`, with numbers from -1073741824 to 1073741824. Unless given, 0.0.
        """

    @property
    def scale(self) -> diorama._tuples.Spread:
        """
        The scene file's `scale`, with numbers from 0 to 1073741824. Unless given, Spread(from_=1.0, to=1.0).
        """

    @property
    def growth(self) -> float:
        """
        The scene file's `growth`, with numbers from 0 to 1073741824. Unless given, 1.0.
        """

    @property
    def rotation(self) -> diorama._tuples.Spread:
        """
        The scene file's `rotation`, with numbers from -1073741824 to 1073741824. Unless given, Spread(from_=0.0, to=0.0).
        """

    @property
    def spin(self) -> diorama._tuples.Spread:
        """
        The scene file's `spin`, with numbers from -1073741824 to 1073741824. Unless given, Spread(from_=0.0, to=0.0).
        """

    @property
    def colors(self) -> tuple[diorama._tuples.Color, ...]:
        """The scene file's `colors`. Unless given, ()."""

    def replace(self, **changes: Any) -> Emitter:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Emitter: ...

    def __deepcopy__(self, arg: object, /) -> Emitter: ...

class Mover:
    """One way in which an area or a cell moves, as a door or a lift does."""

    def __init__(self, to: float, *, moves: Literal['floor', 'ceiling', 'door'] = ..., speed: float = ..., wait: float | None = ..., tag: str = ..., by_hand: bool = ...) -> None: ...

    @property
    def moves(self) -> Literal['floor', 'ceiling', 'door']:
        """The scene file's `moves`. Unless given, 'floor'."""

    @property
    def to(self) -> float:
        """The scene file's `to`, with numbers from -1073741824 to 1073741824."""

    @property
    def speed(self) -> float:
        """The scene file's `speed`, with numbers above 0. Unless given, 64.0."""

    @property
    def wait(self) -> float | None:
        """
        The scene file's `wait`, with numbers of at least 0. Unless given, None.
        """

    @property
    def tag(self) -> str:
        r"""The scene file's `tag`. Unless given, \'\'."""

    @property
    def by_hand(self) -> bool:
        """The scene file's `by_hand`. Unless given, True."""

    def replace(self, **changes: Any) -> Mover:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Mover: ...

    def __deepcopy__(self, arg: object, /) -> Mover: ...

class Trigger:
    """Makes a switch, or a tripwire, of a line, a cell or a node."""

    def __init__(self, tags: Sequence[str], *, when: Literal['used', 'crossed'] = ..., once: bool = ...) -> None: ...

    @property
    def tags(self) -> tuple[str, ...]:
        """The scene file's `tags`."""

    @property
    def when(self) -> Literal['used', 'crossed']:
        """The scene file's `when`. Unless given, 'used'."""

    @property
    def once(self) -> bool:
        """The scene file's `once`. Unless given, False."""

    def replace(self, **changes: Any) -> Trigger:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Trigger: ...

    def __deepcopy__(self, arg: object, /) -> Trigger: ...

class Cell:
    """
    One square of a Grid: a wall if it has `wall`, else a door if it has `door`.
    """

    def __init__(self, *, wall: Art | Texture | diorama._tuples.ColorLike | None = ..., north: Art | Texture | diorama._tuples.ColorLike | None = ..., south: Art | Texture | diorama._tuples.ColorLike | None = ..., east: Art | Texture | diorama._tuples.ColorLike | None = ..., west: Art | Texture | diorama._tuples.ColorLike | None = ..., top: Art | Texture | diorama._tuples.ColorLike | None = ..., height: float | None = ..., see_through: bool = ..., pushable: bool = ..., door: Art | Texture | diorama._tuples.ColorLike | None = ..., jamb: Art | Texture | diorama._tuples.ColorLike | None = ..., open: float = ..., axis: Literal['automatic', 'west_east', 'north_south'] = ..., floor: Art | Texture | diorama._tuples.ColorLike | None = ..., ceiling: Art | Texture | diorama._tuples.ColorLike | None = ..., light: float = ..., floor_height: float = ..., ceiling_height: float | None = ..., upper: Art | Texture | diorama._tuples.ColorLike | None = ..., lower: Art | Texture | diorama._tuples.ColorLike | None = ..., movers: Sequence[Mover] = ..., trigger: Trigger | None = ..., class_name: str = ..., properties: Any = ...) -> None: ...

    @property
    def wall(self) -> Art | None:
        """The scene file's `wall`. Unless given, None."""

    @property
    def north(self) -> Art | None:
        """The scene file's `north`. Unless given, None."""

    @property
    def south(self) -> Art | None:
        """The scene file's `south`. Unless given, None."""

    @property
    def east(self) -> Art | None:
        """The scene file's `east`. Unless given, None."""

    @property
    def west(self) -> Art | None:
        """The scene file's `west`. Unless given, None."""

    @property
    def top(self) -> Art | None:
        """The scene file's `top`. Unless given, None."""

    @property
    def height(self) -> float | None:
        """
        The scene file's `height`, with numbers of at least 0. Unless given, None.
        """

    @property
    def see_through(self) -> bool:
        """The scene file's `see_through`. Unless given, False."""

    @property
    def pushable(self) -> bool:
        """The scene file's `pushable`. Unless given, False."""

    @property
    def door(self) -> Art | None:
        """The scene file's `door`. Unless given, None."""

    @property
    def jamb(self) -> Art | None:
        """The scene file's `jamb`. Unless given, None."""

    @property
    def open(self) -> float:
        """The scene file's `open`, with numbers from 0 to 1. Unless given, 0.0."""

    @property
    def axis(self) -> Literal['automatic', 'west_east', 'north_south']:
        """The scene file's `axis`. Unless given, 'automatic'."""

    @property
    def floor(self) -> Art | None:
        """The scene file's `floor`. Unless given, None."""

    @property
    def ceiling(self) -> Art | None:
        """The scene file's `ceiling`. Unless given, None."""

    @property
    def light(self) -> float:
        """The scene file's `light`, with numbers from 0 to 1. Unless given, 1.0."""

    @property
    def floor_height(self) -> float:
        """
        The scene file's `floor_height`, with numbers from -1073741824 to 1073741824. Unless given, 0.0.
        """

    @property
    def ceiling_height(self) -> float | None:
        """
        The scene file's `ceiling_height`, with numbers from -1073741824 to 1073741824. Unless given, None.
        """

    @property
    def upper(self) -> Art | None:
        """The scene file's `upper`. Unless given, None."""

    @property
    def lower(self) -> Art | None:
        """The scene file's `lower`. Unless given, None."""

    @property
    def movers(self) -> tuple[Mover, ...]:
        """The scene file's `movers`. Unless given, ()."""

    @property
    def trigger(self) -> Trigger | None:
        """The scene file's `trigger`. Unless given, None."""

    @property
    def class_name(self) -> str:
        r"""The scene file's `class`. Unless given, \'\'."""

    @property
    def properties(self) -> Any:
        """The scene file's `properties`. Unless given, {}."""

    def replace(self, **changes: Any) -> Cell:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Cell: ...

    def __deepcopy__(self, arg: object, /) -> Cell: ...

    @property
    def is_wall(self) -> bool:
        """True if it has a `wall`."""

    @property
    def is_door(self) -> bool:
        """True if it has a `door` and no `wall`."""

class Tile:
    """A kind of tile."""

    def __init__(self, *, id: int = ..., name: str = ..., class_name: str = ..., image: Art | Texture | diorama._tuples.ColorLike | None = ..., offset: diorama._tuples.Numbers = ..., size: diorama._tuples.Numbers | None = ..., opacity: float = ..., properties: Any = ..., shapes: Sequence[Shape] = ..., collision: Literal['solid', 'one_way', 'none'] = ...) -> None: ...

    @property
    def id(self) -> int:
        """The scene file's `id`. Unless given, 0."""

    @property
    def name(self) -> str:
        r"""The scene file's `name`. Unless given, \'\'."""

    @property
    def class_name(self) -> str:
        r"""The scene file's `class`. Unless given, \'\'."""

    @property
    def image(self) -> Art | None:
        """The scene file's `image`. Unless given, None."""

    @property
    def offset(self) -> diorama._tuples.Vec2:
        """The scene file's `offset`. Unless given, Vec2(x=0.0, y=0.0)."""

    @property
    def size(self) -> diorama._tuples.Vec2 | None:
        """The scene file's `size`. Unless given, None."""

    @property
    def opacity(self) -> float:
        """
        The scene file's `opacity`, with numbers from 0 to 1. Unless given, 1.0.
        """

    @property
    def properties(self) -> Any:
        """The scene file's `properties`. Unless given, {}."""

    @property
    def shapes(self) -> tuple[Shape, ...]:
        """The scene file's `shapes`. Unless given, ()."""

    @property
    def collision(self) -> Literal['solid', 'one_way', 'none']:
        """The scene file's `collision`. Unless given, 'solid'."""

    def replace(self, **changes: Any) -> Tile:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Tile: ...

    def __deepcopy__(self, arg: object, /) -> Tile: ...

class Lattice:
    """Where the cells of a TileLayer lie."""

    def __init__(self, cell: diorama._tuples.Numbers, *, kind: Literal['orthogonal', 'isometric', 'staggered_rows', 'staggered_columns'] = ..., skew: diorama._tuples.Numbers = ..., pitch: float = ..., stagger: float = ..., stagger_even: bool = ..., right_to_left: bool = ..., bottom_to_top: bool = ...) -> None: ...

    @property
    def cell(self) -> diorama._tuples.Vec2:
        """The scene file's `cell`, with numbers above 0."""

    @property
    def kind(self) -> Literal['orthogonal', 'isometric', 'staggered_rows', 'staggered_columns']:
        """The scene file's `lattice`. Unless given, 'orthogonal'."""

    @property
    def skew(self) -> diorama._tuples.Vec2:
        """The scene file's `skew`. Unless given, Vec2(x=0.0, y=0.0)."""

    @property
    def pitch(self) -> float:
        """The scene file's `pitch`. Unless given, 0.0."""

    @property
    def stagger(self) -> float:
        """The scene file's `stagger`. Unless given, 0.0."""

    @property
    def stagger_even(self) -> bool:
        """The scene file's `stagger_even`. Unless given, False."""

    @property
    def right_to_left(self) -> bool:
        """The scene file's `right_to_left`. Unless given, False."""

    @property
    def bottom_to_top(self) -> bool:
        """The scene file's `bottom_to_top`. Unless given, False."""

    def replace(self, **changes: Any) -> Lattice:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Lattice: ...

    def __deepcopy__(self, arg: object, /) -> Lattice: ...

    def corner(self, cell: diorama._tuples.Integers) -> diorama._tuples.Vec2:
        """The top-left corner of a cell's box."""

    def cell_at(self, point: diorama._tuples.Numbers) -> diorama._tuples.Point:
        """The cell whose centre is nearest to a point."""

class Face:
    """An upright surface on a line of Sectors."""

    def __init__(self, *, art: Art | Texture | diorama._tuples.ColorLike | None = ..., offset: diorama._tuples.Numbers = ..., anchor: Literal['automatic', 'base', 'near_floor', 'near_ceiling', 'far_floor', 'far_ceiling'] = ..., size: diorama._tuples.Numbers | None = ..., switched: Art | Texture | diorama._tuples.ColorLike | None = ...) -> None: ...

    @property
    def art(self) -> Art | None:
        """The scene file's `art`. Unless given, None."""

    @property
    def offset(self) -> diorama._tuples.Vec2:
        """The scene file's `offset`. Unless given, Vec2(x=0.0, y=0.0)."""

    @property
    def anchor(self) -> Literal['automatic', 'base', 'near_floor', 'near_ceiling', 'far_floor', 'far_ceiling']:
        """The scene file's `anchor`. Unless given, 'automatic'."""

    @property
    def size(self) -> diorama._tuples.Vec2 | None:
        """The scene file's `size`, with numbers above 0. Unless given, None."""

    @property
    def switched(self) -> Art | None:
        """The scene file's `switched`. Unless given, None."""

    def replace(self, **changes: Any) -> Face:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Face: ...

    def __deepcopy__(self, arg: object, /) -> Face: ...

class Side:
    """A line of Sectors, as it is seen from one side."""

    def __init__(self, *, area: int | None = ..., upper: Face = ..., middle: Face = ..., lower: Face = ..., scroll: diorama._tuples.Numbers = ...) -> None: ...

    @property
    def area(self) -> int | None:
        """
        The scene file's `area`, with numbers of at least 0. Unless given, None.
        """

    @property
    def upper(self) -> Face:
        """The scene file's `upper`. Unless given, Face()."""

    @property
    def middle(self) -> Face:
        """The scene file's `middle`. Unless given, Face()."""

    @property
    def lower(self) -> Face:
        """The scene file's `lower`. Unless given, Face()."""

    @property
    def scroll(self) -> diorama._tuples.Vec2:
        """The scene file's `scroll`. Unless given, Vec2(x=0.0, y=0.0)."""

    def replace(self, **changes: Any) -> Side:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Side: ...

    def __deepcopy__(self, arg: object, /) -> Side: ...

class Line:
    """A border between the areas of Sectors."""

    def __init__(self, from_: diorama._tuples.Numbers, to: diorama._tuples.Numbers, *, front: Side | None = ..., back: Side | None = ..., walled: bool = ..., blocks: bool = ..., trigger: Trigger | None = ..., class_name: str = ..., properties: Any = ...) -> None: ...

    @property
    def from_(self) -> diorama._tuples.Vec2:
        """The scene file's `from`, with numbers from -1073741824 to 1073741824."""

    @property
    def to(self) -> diorama._tuples.Vec2:
        """The scene file's `to`, with numbers from -1073741824 to 1073741824."""

    @property
    def front(self) -> Side | None:
        """The scene file's `front`. Unless given, None."""

    @property
    def back(self) -> Side | None:
        """The scene file's `back`. Unless given, None."""

    @property
    def walled(self) -> bool:
        """The scene file's `walled`. Unless given, False."""

    @property
    def blocks(self) -> bool:
        """The scene file's `blocks`. Unless given, False."""

    @property
    def trigger(self) -> Trigger | None:
        """The scene file's `trigger`. Unless given, None."""

    @property
    def class_name(self) -> str:
        r"""The scene file's `class`. Unless given, \'\'."""

    @property
    def properties(self) -> Any:
        """The scene file's `properties`. Unless given, {}."""

    def replace(self, **changes: Any) -> Line:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Line: ...

    def __deepcopy__(self, arg: object, /) -> Line: ...

class Edge:
    """What an Area says of one of its edges, for both sides of it."""

    def __init__(self, *, upper: Face = ..., middle: Face = ..., lower: Face = ..., scroll: diorama._tuples.Numbers = ..., walled: bool | None = ..., blocks: bool | None = ..., trigger: Trigger | None = ..., class_name: str = ..., properties: Any = ...) -> None: ...

    @property
    def upper(self) -> Face:
        """The scene file's `upper`. Unless given, Face()."""

    @property
    def middle(self) -> Face:
        """The scene file's `middle`. Unless given, Face()."""

    @property
    def lower(self) -> Face:
        """The scene file's `lower`. Unless given, Face()."""

    @property
    def scroll(self) -> diorama._tuples.Vec2:
        """The scene file's `scroll`. Unless given, Vec2(x=0.0, y=0.0)."""

    @property
    def walled(self) -> bool | None:
        """The scene file's `walled`. Unless given, None."""

    @property
    def blocks(self) -> bool | None:
        """The scene file's `blocks`. Unless given, None."""

    @property
    def trigger(self) -> Trigger | None:
        """The scene file's `trigger`. Unless given, None."""

    @property
    def class_name(self) -> str:
        r"""The scene file's `class`. Unless given, \'\'."""

    @property
    def properties(self) -> Any:
        """The scene file's `properties`. Unless given, {}."""

    def replace(self, **changes: Any) -> Edge:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Edge: ...

    def __deepcopy__(self, arg: object, /) -> Edge: ...

class Area:
    """A part of Sectors, with its own floor, ceiling and light."""

    def __init__(self, *, name: str = ..., points: Sequence[diorama._tuples.Numbers] = ..., floor_height: float | None = ..., ceiling_height: float | None = ..., floor: Art | Texture | diorama._tuples.ColorLike | None = ..., ceiling: Art | Texture | diorama._tuples.ColorLike | None = ..., wall: Art | Texture | diorama._tuples.ColorLike | None = ..., upper: Art | Texture | diorama._tuples.ColorLike | None = ..., lower: Art | Texture | diorama._tuples.ColorLike | None = ..., light: float | None = ..., sky_floor: bool | None = ..., sky_ceiling: bool | None = ..., walled: bool | None = ..., inherits: bool = ..., edges: dict[int, Edge] = ..., movers: Sequence[Mover] = ..., class_name: str = ..., properties: Any = ...) -> None: ...

    @property
    def name(self) -> str:
        r"""The scene file's `name`. Unless given, \'\'."""

    @property
    def points(self) -> tuple[diorama._tuples.Vec2, ...]:
        """
        The scene file's `points`, with numbers from -1073741824 to 1073741824. Unless given, ().
        """

    @property
    def floor_height(self) -> float | None:
        """
        The scene file's `floor_height`, with numbers from -1073741824 to 1073741824. Unless given, None.
        """

    @property
    def ceiling_height(self) -> float | None:
        """
        The scene file's `ceiling_height`, with numbers from -1073741824 to 1073741824. Unless given, None.
        """

    @property
    def floor(self) -> Art | None:
        """The scene file's `floor`. Unless given, None."""

    @property
    def ceiling(self) -> Art | None:
        """The scene file's `ceiling`. Unless given, None."""

    @property
    def wall(self) -> Art | None:
        """The scene file's `wall`. Unless given, None."""

    @property
    def upper(self) -> Art | None:
        """The scene file's `upper`. Unless given, None."""

    @property
    def lower(self) -> Art | None:
        """The scene file's `lower`. Unless given, None."""

    @property
    def light(self) -> float | None:
        """
        The scene file's `light`, with numbers from -1 to 1. Unless given, None.
        """

    @property
    def sky_floor(self) -> bool | None:
        """The scene file's `sky_floor`. Unless given, None."""

    @property
    def sky_ceiling(self) -> bool | None:
        """The scene file's `sky_ceiling`. Unless given, None."""

    @property
    def walled(self) -> bool | None:
        """The scene file's `walled`. Unless given, None."""

    @property
    def inherits(self) -> bool:
        """The scene file's `inherits`. Unless given, True."""

    @property
    def edges(self) -> dict[int, Edge]:
        """The scene file's `edges`. Unless given, {}."""

    @property
    def movers(self) -> tuple[Mover, ...]:
        """The scene file's `movers`. Unless given, ()."""

    @property
    def class_name(self) -> str:
        r"""The scene file's `class`. Unless given, \'\'."""

    @property
    def properties(self) -> Any:
        """The scene file's `properties`. Unless given, {}."""

    def replace(self, **changes: Any) -> Area:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Area: ...

    def __deepcopy__(self, arg: object, /) -> Area: ...

class SideCamera:
    """Looks at planes stacked in depth."""

    def __init__(self, *, position: diorama._tuples.Numbers = ..., zoom: float = ..., dolly: float = ..., angle: float = ..., snap: bool = ..., resolution: diorama._tuples.Integers | None = ..., fit: bool = ..., snap_offset: diorama._tuples.Numbers = ...) -> None: ...

    @property
    def position(self) -> diorama._tuples.Vec2:
        """The scene file's `position`. Unless given, Vec2(x=0.0, y=0.0)."""

    @position.setter
    def position(self, value: diorama._tuples.Numbers, /) -> None: ...

    @property
    def zoom(self) -> float:
        """The scene file's `zoom`, with numbers above 0. Unless given, 1.0."""

    @zoom.setter
    def zoom(self, value: float, /) -> None: ...

    @property
    def dolly(self) -> float:
        """The scene file's `dolly`. Unless given, 0.0."""

    @dolly.setter
    def dolly(self, value: float, /) -> None: ...

    @property
    def angle(self) -> float:
        """The scene file's `angle`. Unless given, 0.0."""

    @angle.setter
    def angle(self, value: float, /) -> None: ...

    @property
    def snap(self) -> bool:
        """The scene file's `snap`. Unless given, False."""

    @snap.setter
    def snap(self, value: bool, /) -> None: ...

    @property
    def resolution(self) -> diorama._tuples.Size | None:
        """
        The scene file's `resolution`, with numbers above 0. Unless given, None.
        """

    @resolution.setter
    def resolution(self, value: diorama._tuples.Integers | None, /) -> None: ...

    @property
    def fit(self) -> bool:
        """The scene file's `fit`. Unless given, False."""

    @fit.setter
    def fit(self, value: bool, /) -> None: ...

    @property
    def snap_offset(self) -> diorama._tuples.Vec2:
        """The scene file's `snap_offset`. Unless given, Vec2(x=0.0, y=0.0)."""

    @snap_offset.setter
    def snap_offset(self, value: diorama._tuples.Numbers, /) -> None: ...

    def replace(self, **changes: Any) -> SideCamera:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> SideCamera: ...

    def __deepcopy__(self, arg: object, /) -> SideCamera: ...

class FirstPersonCamera:
    """Stands in the plane and casts one ray a column."""

    def __init__(self, *, position: diorama._tuples.Numbers = ..., angle: float = ..., fov: float = ..., vertical_fov: float | None = ..., eye: float | None = ..., feet: float | None = ..., pitch: float = ..., fisheye: bool = ..., marcher: Literal['dda', 'unit_step'] = ..., pixel_aspect: float = ..., resolution: diorama._tuples.Integers | None = ..., fit: bool = ...) -> None: ...

    @property
    def position(self) -> diorama._tuples.Vec2:
        """The scene file's `position`. Unless given, Vec2(x=0.0, y=0.0)."""

    @position.setter
    def position(self, value: diorama._tuples.Numbers, /) -> None: ...

    @property
    def angle(self) -> float:
        """The scene file's `angle`. Unless given, 0.0."""

    @angle.setter
    def angle(self, value: float, /) -> None: ...

    @property
    def fov(self) -> float:
        """
        The scene file's `fov`, with numbers above 0 and below 180. Unless given, 66.0.
        """

    @fov.setter
    def fov(self, value: float, /) -> None: ...

    @property
    def vertical_fov(self) -> float | None:
        """
        The scene file's `vertical_fov`, with numbers above 0 and below 180. Unless given, None.
        """

    @vertical_fov.setter
    def vertical_fov(self, value: float | None, /) -> None: ...

    @property
    def eye(self) -> float | None:
        """The scene file's `eye`. Unless given, None."""

    @eye.setter
    def eye(self, value: float | None, /) -> None: ...

    @property
    def feet(self) -> float | None:
        """The scene file's `feet`. Unless given, None."""

    @feet.setter
    def feet(self, value: float | None, /) -> None: ...

    @property
    def pitch(self) -> float:
        """
        The scene file's `pitch`, with numbers above -90 and below 90. Unless given, 0.0.
        """

    @pitch.setter
    def pitch(self, value: float, /) -> None: ...

    @property
    def fisheye(self) -> bool:
        """The scene file's `fisheye`. Unless given, False."""

    @fisheye.setter
    def fisheye(self, value: bool, /) -> None: ...

    @property
    def marcher(self) -> Literal['dda', 'unit_step']:
        """The scene file's `marcher`. Unless given, 'dda'."""

    @marcher.setter
    def marcher(self, value: Literal['dda', 'unit_step'], /) -> None: ...

    @property
    def pixel_aspect(self) -> float:
        """
        The scene file's `pixel_aspect`, with numbers above 0. Unless given, 1.0.
        """

    @pixel_aspect.setter
    def pixel_aspect(self, value: float, /) -> None: ...

    @property
    def resolution(self) -> diorama._tuples.Size | None:
        """
        The scene file's `resolution`, with numbers above 0. Unless given, None.
        """

    @resolution.setter
    def resolution(self, value: diorama._tuples.Integers | None, /) -> None: ...

    @property
    def fit(self) -> bool:
        """The scene file's `fit`. Unless given, False."""

    @fit.setter
    def fit(self, value: bool, /) -> None: ...

    def replace(self, **changes: Any) -> FirstPersonCamera:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> FirstPersonCamera: ...

    def __deepcopy__(self, arg: object, /) -> FirstPersonCamera: ...

def direction(degrees: float) -> diorama._tuples.Vec2:
    """The unit vector so far clockwise from +x."""

def heading(vector: diorama._tuples.Numbers) -> float:
    """The inverse of `direction`, above -180 and up to 180."""

@overload
def project(camera: SideCamera, size: diorama._tuples.Integers, point: diorama._tuples.Numbers, *, depth: float = 1.0, parallax: diorama._tuples.Numbers | None = None) -> diorama._tuples.Vec2 | None:
    """
    The pixel at which the side camera shows a point of a plane. None if the plane is behind it.
    """

@overload
def project(scene: Scene, camera: FirstPersonCamera, size: diorama._tuples.Integers, point: diorama._tuples.Numbers, height: float = 0.0) -> diorama._tuples.Projection | None:
    """
    Where the first-person camera shows a point, hidden or not. None if it is behind the camera.
    """

def unproject(camera: SideCamera, size: diorama._tuples.Integers, pixel: diorama._tuples.Numbers, *, depth: float = 1.0, parallax: diorama._tuples.Numbers | None = None) -> diorama._tuples.Vec2 | None:
    """The point of a plane that the side camera shows at a pixel."""

def visible_rect(camera: SideCamera, size: diorama._tuples.Integers, *, depth: float = 1.0, parallax: diorama._tuples.Numbers | None = None) -> diorama._tuples.Rect | None:
    """
    The smallest upright rectangle around all that a frame shows of a plane.
    """

def confine(camera: SideCamera, size: diorama._tuples.Integers, limits: diorama._tuples.Numbers) -> SideCamera:
    """The camera, moved so that all that it shows is inside `limits`."""

def follow(camera: SideCamera, size: diorama._tuples.Integers, target: diorama._tuples.Numbers, seconds: float, *, dead_zone: diorama._tuples.Numbers = (0.0, 0.0), half_life: float = 0.1, limits: diorama._tuples.Numbers | None = None) -> SideCamera:
    """The camera, moved toward `target`."""

def frame_targets(camera: SideCamera, size: diorama._tuples.Integers, targets: Sequence[diorama._tuples.Numbers], seconds: float, *, margin: diorama._tuples.Numbers = (32.0, 32.0), min_zoom: float = 0.5, max_zoom: float = 2.0, half_life: float = 0.1, limits: diorama._tuples.Numbers | None = None) -> SideCamera:
    """
    The camera, moved and zoomed toward the closest view that holds all of `targets`.
    """

def shake(camera: SideCamera, strength: float, time: float, *, frequency: float = 25.0, roll: float = 0.0) -> SideCamera:
    """
    The camera, jolted. Draw with this one, and keep following with the original.
    """

class Grid:
    """
    A block of cells, each the environment's `unit` wide. `grid[x, y]` reads or sets a Cell. A node takes a copy, which `node.drawable` then changes in place.
    """

    @overload
    def __init__(self, size: diorama._tuples.Integers) -> None:
        """All cells start open."""

    @overload
    def __init__(self, rows: Sequence[str], legend: dict[str, Cell]) -> None:
        """One character a cell. Those not in `legend` are open."""

    def __copy__(self) -> Grid: ...

    def __deepcopy__(self, arg: object, /) -> Grid: ...

    @property
    def size(self) -> diorama._tuples.Size:
        """In cells."""

    def __getitem__(self, arg: diorama._tuples.Integers, /) -> Cell: ...

    def __setitem__(self, arg0: diorama._tuples.Integers, arg1: Cell, /) -> None: ...

    def set_open(self, cell: diorama._tuples.Integers, value: float) -> None:
        """Changes that one number, in constant time."""

    def set_light(self, cell: diorama._tuples.Integers, value: float) -> None:
        """Changes that one number, in constant time."""

    def set_height(self, cell: diorama._tuples.Integers, value: float) -> None:
        """Changes that one number, in constant time."""

    def set_floor_height(self, cell: diorama._tuples.Integers, value: float) -> None:
        """Changes that one number, in constant time."""

    def set_ceiling_height(self, cell: diorama._tuples.Integers, value: float) -> None:
        """Changes that one number, in constant time."""

class TileLayer:
    """
    Tiles on a lattice with no edge. `layer[x, y]` reads a TileRef, and sets one or a tile's number. A node takes a copy, which `node.drawable` then changes in place.
    """

    def __init__(self, lattice: Lattice, tiles: Sequence[Tile]) -> None:
        """All cells start empty."""

    def __copy__(self) -> TileLayer: ...

    def __deepcopy__(self, arg: object, /) -> TileLayer: ...

    @property
    def lattice(self) -> Lattice:
        """Where its cells lie."""

    @property
    def tiles(self) -> list[Tile]:
        """A copy of its tile set, of which the first is tile 1."""

    @property
    def extent(self) -> diorama._tuples.Region:
        """The block around the filled cells."""

    def __getitem__(self, arg: diorama._tuples.Integers, /) -> diorama._tuples.TileRef: ...

    def __setitem__(self, cell: diorama._tuples.Integers, ref: diorama._tuples.TileRef | int, /) -> None: ...

    def tile_at(self, cell: diorama._tuples.Integers) -> Tile | None:
        """The tile in a cell; None if it is empty."""

    def cells(self, block: diorama._tuples.Integers | None = None) -> list[diorama._tuples.Point]:
        """The filled cells, row by row: all of them, or those in `block`."""

    def set_repeat(self, repeat: Literal['none', 'x', 'y', 'xy'], period: diorama._tuples.Integers) -> None:
        """Makes the cells of `period` go on for ever along the given axes."""

class Sectors:
    """
    A first-person level of areas with any outline. A node takes a copy, which `node.drawable` then changes in place.
    """

    def __init__(self, *, wall: Art | Texture | diorama._tuples.ColorLike | None = ..., contrast: float = ..., areas: Sequence[Area] = ..., lines: Sequence[Line] = ...) -> None: ...

    def __copy__(self) -> Sectors: ...

    def __deepcopy__(self, arg: object, /) -> Sectors: ...

    @property
    def areas(self) -> list[Area]:
        """A copy of them, with all that they inherited."""

    @property
    def lines(self) -> list[Line]:
        """A copy of those that were given, and then of those of the polygons."""

    def find(self, name: str) -> int | None:
        """The index of the first area of that name."""

    def area_at(self, point: diorama._tuples.Numbers) -> int | None:
        """The index of the area that holds a point in the node's coordinates."""

    def set_floor_height(self, area: int, value: float) -> None:
        """Changes that one number, in constant time."""

    def set_ceiling_height(self, area: int, value: float) -> None:
        """Changes that one number, in constant time."""

    def set_light(self, area: int, value: float) -> None:
        """Changes that one number, in constant time."""

class Settings:
    """
    All that a scene holds outside its tree. Setting one changes the scene.
    """

    @property
    def background(self) -> diorama._tuples.Color:
        """The scene file's `background`."""

    @background.setter
    def background(self, value: diorama._tuples.ColorLike, /) -> None: ...

    @property
    def ambient(self) -> diorama._tuples.Color:
        """The scene file's `ambient`."""

    @ambient.setter
    def ambient(self, value: diorama._tuples.ColorLike, /) -> None: ...

    @property
    def environment(self) -> Environment:
        """The scene file's `environment`."""

    @environment.setter
    def environment(self, value: Environment, /) -> None: ...

    @property
    def canvas(self) -> Canvas | None:
        """The scene file's `canvas`."""

    @canvas.setter
    def canvas(self, value: Canvas | None, /) -> None: ...

    @property
    def view(self) -> Literal['side', 'first_person']:
        """Which of the two cameras the scene opens with."""

    @view.setter
    def view(self, value: Literal['side', 'first_person'], /) -> None: ...

    @property
    def side_camera(self) -> SideCamera:
        """A copy; assign it back to change it."""

    @side_camera.setter
    def side_camera(self, value: SideCamera, /) -> None: ...

    @property
    def first_person_camera(self) -> FirstPersonCamera:
        """A copy; assign it back to change it."""

    @first_person_camera.setter
    def first_person_camera(self, value: FirstPersonCamera, /) -> None: ...

    @property
    def camera_animation(self) -> Animation:
        """Of the camera that `view` names."""

    @camera_animation.setter
    def camera_animation(self, value: Animation, /) -> None: ...

def lay_flat(scene: Scene) -> diorama._tuples.WholeView:
    """
    Turns parallax off for good, and gives the camera and the size that draw the whole map as its editor exports it.
    """

def pick(scene: Scene, camera: SideCamera | FirstPersonCamera, size: diorama._tuples.Integers, pixel: diorama._tuples.Integers, *, hud: bool = True, ignore: Node | None = None, mask: int = 4294967295) -> diorama._tuples.Pick | None:
    """
    The foremost thing that is not wholly clear at a pixel. None where only the sky or the background shows.
    """

def cast_ray(scene: Scene, from_: diorama._tuples.Numbers, angle: float, *, range: float = float('inf'), height: float | None = None, pitch: float = 0.0, sprites: bool = True, holes: bool = True, ignore: Node | None = None, mask: int = 4294967295) -> diorama._tuples.RayHit | None:
    """
    The first visible surface along a ray in a first-person level; None for the sky.
    """

def line_of_sight(scene: Scene, from_: diorama._tuples.Numbers, to: diorama._tuples.Numbers, *, height: float | None = None, to_height: float | None = None, holes: bool = True, ignore: Node | None = None, mask: int = 4294967295) -> bool:
    """
    True if no wall, door, floor or ceiling hides one point from the other.
    """

def out_of_wall(scene: Scene, camera: FirstPersonCamera) -> FirstPersonCamera | None:
    """
    A camera that stands in a wall, moved to the nearest open place. None if it needs no help.
    """

def slide(scene: Scene, center: diorama._tuples.Numbers, radius: float, motion: diorama._tuples.Numbers, *, ignore: Node | None = None, mask: int = 4294967295) -> diorama._tuples.Vec2:
    """
    Where a circle ends up if it moves by `motion` and slides along the walls that it meets.
    """

def storey_at(scene: Scene, point: diorama._tuples.Numbers, height: float | None = None) -> diorama._tuples.Storey:
    """
    The space over the floor at a point: the one that holds `height`, or the lowest.
    """

def overlaps(scene: Scene, area: diorama._tuples.Numbers, under: Node | None = None, *, mask: int = 4294967295) -> list[diorama._tuples.Overlap]:
    """
    The shapes, tiles and pictures that share some of a world rectangle, in tree order.
    """

def cast_side_ray(scene: Scene, from_: diorama._tuples.Numbers, to: diorama._tuples.Numbers, *, one_way: bool = True, ignore: Node | None = None, mask: int = 4294967295) -> diorama._tuples.SideHit | None:
    """The first thing between two world points that would stop a Body."""

def set_solid_tiles(layer: Node, solid: Sequence[int], one_way: Sequence[int] = ()) -> None:
    """
    Makes a tile layer solid, such that only the tiles of these ids stop a Body.
    """

class Body:
    """An upright box in a side-view level."""

    def __init__(self, box: diorama._tuples.Numbers, *, velocity: diorama._tuples.Numbers = ..., max_slope: float = ..., step: float = ..., drop_through: bool = ..., mask: int = ..., ignore: Node | None = ..., node: Node | None = ...) -> None: ...

    @property
    def box(self) -> diorama._tuples.Rect:
        """In the world."""

    @box.setter
    def box(self, value: diorama._tuples.Numbers, /) -> None: ...

    @property
    def velocity(self) -> diorama._tuples.Vec2:
        """
        Pixels a second. Gravity and jumps are the game's to add. Unless given, Vec2(x=0.0, y=0.0).
        """

    @velocity.setter
    def velocity(self, value: diorama._tuples.Numbers, /) -> None: ...

    @property
    def max_slope(self) -> float:
        """Degrees. Steeper ground is a wall. Unless given, 50.0."""

    @max_slope.setter
    def max_slope(self, value: float, /) -> None: ...

    @property
    def step(self) -> float:
        """
        The tallest ledge that it walks up or down without a jump. Unless given, 1.0.
        """

    @step.setter
    def step(self, value: float, /) -> None: ...

    @property
    def drop_through(self) -> bool:
        """One-way platforms do not hold it. Unless given, False."""

    @drop_through.setter
    def drop_through(self, value: bool, /) -> None: ...

    @property
    def contacts(self) -> diorama._tuples.Contacts:
        """What it ran into on its last move."""

    @property
    def mask(self) -> int:
        """
        It meets only the nodes in one of these groups. Unless given, 4294967295.
        """

    @mask.setter
    def mask(self, value: int, /) -> None: ...

    @property
    def ignore(self) -> Node | None:
        """It passes through this node and its descendants. Unless given, None."""

    @ignore.setter
    def ignore(self, value: Node | None, /) -> None: ...

    @property
    def node(self) -> Node | None:
        """What shows it, which `advance` keeps at its feet. Unless given, None."""

    @node.setter
    def node(self, value: Node | None, /) -> None: ...

    def replace(self, **changes: Any) -> Body:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Body: ...

    def __deepcopy__(self, arg: object, /) -> Body: ...

    @property
    def feet(self) -> diorama._tuples.Vec2:
        """The middle of the box's bottom edge."""

class Walker:
    """An upright cylinder that walks in a first-person level."""

    def __init__(self, position: diorama._tuples.Numbers, *, feet: float = ..., velocity: diorama._tuples.Numbers = ..., rise: float = ..., radius: float = ..., height: float = ..., step: float = ..., gravity: float = ..., mask: int = ..., ignore: Node | None = ..., node: Node | None = ...) -> None: ...

    @property
    def position(self) -> diorama._tuples.Vec2:
        """In the world."""

    @position.setter
    def position(self, value: diorama._tuples.Numbers, /) -> None: ...

    @property
    def feet(self) -> float:
        """A height. Unless given, 0.0."""

    @feet.setter
    def feet(self, value: float, /) -> None: ...

    @property
    def velocity(self) -> diorama._tuples.Vec2:
        """
        Pixels a second. It is what the walker tries to do. Unless given, Vec2(x=0.0, y=0.0).
        """

    @velocity.setter
    def velocity(self, value: diorama._tuples.Numbers, /) -> None: ...

    @property
    def rise(self) -> float:
        """
        Pixels a second, upward. To jump, set it while there is a `ground`. Unless given, 0.0.
        """

    @rise.setter
    def rise(self, value: float, /) -> None: ...

    @property
    def radius(self) -> float:
        """In pixels. Unless given, 16.0."""

    @radius.setter
    def radius(self, value: float, /) -> None: ...

    @property
    def height(self) -> float:
        """From its feet to the top of its head. Unless given, 56.0."""

    @height.setter
    def height(self, value: float, /) -> None: ...

    @property
    def step(self) -> float:
        """
        The tallest ledge that it walks up or down without a jump. Unless given, 24.0.
        """

    @step.setter
    def step(self, value: float, /) -> None: ...

    @property
    def gravity(self) -> float:
        """Pixels a second, each second. Unless given, 1200.0."""

    @gravity.setter
    def gravity(self, value: float, /) -> None: ...

    @property
    def ground(self) -> diorama._tuples.LevelPart | None:
        """What it stood on after its last move."""

    @property
    def mask(self) -> int:
        """
        It meets only the nodes in one of these groups. Unless given, 4294967295.
        """

    @mask.setter
    def mask(self, value: int, /) -> None: ...

    @property
    def ignore(self) -> Node | None:
        """It passes through this node and its descendants. Unless given, None."""

    @ignore.setter
    def ignore(self, value: Node | None, /) -> None: ...

    @property
    def node(self) -> Node | None:
        """What shows it, which `advance` keeps at its feet. Unless given, None."""

    @node.setter
    def node(self, value: Node | None, /) -> None: ...

    def replace(self, **changes: Any) -> Walker:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Walker: ...

    def __deepcopy__(self, arg: object, /) -> Walker: ...

class Movers:
    """
    Works the doors, lifts, push walls and triggers of one scene. `advance` runs it.
    """

    def __init__(self, *, slide_seconds: float = 0.6, wait_seconds: float = 4.0, push_seconds: float = 1.0, push_cells: int = 2) -> None:
        """
        The options are for push walls, and for sliding doors that have no Mover.
        """

    def use(self, scene: Scene, part: diorama._tuples.LevelPart, from_: diorama._tuples.Numbers) -> bool:
        """
        Flips a switch, pushes a wall away from a point, or starts a door or a lift or sends it back.
        """

    def open(self, scene: Scene, part: diorama._tuples.LevelPart) -> bool:
        """
        As `use`, but it pushes no wall and sends nothing back, so it may be called on every frame.
        """

    def start(self, scene: Scene, tag: str) -> bool:
        """Starts every mover with this tag that is at rest, as a trigger does."""

    @property
    def busy(self) -> bool:
        """True while anything moves or waits."""

    def __copy__(self) -> Movers: ...

    def __deepcopy__(self, arg: object, /) -> Movers: ...

def usable_part(scene: Scene, walker: Walker, angle: float, reach: float = 1.5) -> diorama._tuples.LevelPart | None:
    """
    The switch, door, lift or push wall that a walker looks at within `reach` cells, or the lift that it stands on.
    """

class Route:
    """Straight lines from where something is to where it wants to be."""

    @property
    def points(self) -> list[diorama._tuples.Waypoint]:
        """Those that `steer` has not yet dropped."""

    @property
    def length(self) -> float:
        """Over the ground, when it was found."""

@overload
def move(scene: Scene, body: Body, seconds: float) -> None:
    """
    Moves it through the scene as that stands. It passes through nothing at any speed.
    """

@overload
def move(scene: Scene, walker: Walker, seconds: float) -> None: ...

@overload
def find_route(scene: Scene, body: Body, to: diorama._tuples.Numbers, *, to_height: float | None = None, range: float = float('inf'), mask: int = 4294967295, locked: Callable[[diorama._tuples.LevelPart], bool] | None = None, effort: int = 20000) -> Route | None:
    """
    A short way to a point; None if there is none. `locked` says which doors stay shut.
    """

@overload
def find_route(scene: Scene, walker: Walker, to: diorama._tuples.Numbers, *, to_height: float | None = None, range: float = float('inf'), mask: int = 4294967295, locked: Callable[[diorama._tuples.LevelPart], bool] | None = None, effort: int = 20000) -> Route | None: ...

@overload
def steer(route: Route, body: Body, speed: float, seconds: float) -> bool:
    """Sets its velocity along a route. False once it has arrived."""

@overload
def steer(route: Route, walker: Walker, speed: float, seconds: float) -> bool: ...

@overload
def advance(scene: Scene, bodies: Sequence[Body], seconds: float) -> None:
    """
    One frame of a game: the scene moves, then the bodies, and then their nodes.
    """

@overload
def advance(scene: Scene, movers: Movers, walkers: Sequence[Walker], seconds: float) -> None:
    """The same in first person, with the movers and their triggers."""

class Limits:
    """How much one load, or one frame, may ask for."""

    def __init__(self, *, file_bytes: int = ..., image_pixels: int = ..., total_pixels: int = ..., decompressed_bytes: int = ..., cells: int = ..., nodes: int = ..., nesting: int = ..., frame_pixels: int = ..., overdraw: int = ..., generated_bytes: int = ...) -> None: ...

    @property
    def file_bytes(self) -> int:
        """One file. Unless given, 536870912."""

    @property
    def image_pixels(self) -> int:
        """One image. Unless given, 268435456."""

    @property
    def total_pixels(self) -> int:
        """All the images of a load. Unless given, 1073741824."""

    @property
    def decompressed_bytes(self) -> int:
        """One compressed block. Unless given, 536870912."""

    @property
    def cells(self) -> int:
        """All the tile layers and grids of a load. Unless given, 268435456."""

    @property
    def nodes(self) -> int:
        """All the nodes of a load. Unless given, 4194304."""

    @property
    def nesting(self) -> int:
        """
        Properties, groups and placed files within one another. Unless given, 256.
        """

    @property
    def frame_pixels(self) -> int:
        """One frame. Unless given, 268435456."""

    @property
    def overdraw(self) -> int:
        """The work of one frame, in translucent layers. Unless given, 2048."""

    @property
    def generated_bytes(self) -> int:
        """
        Pictures of text, and copies of placed files. Unless given, 18446744073709551615.
        """

    def replace(self, **changes: Any) -> Limits:
        """A copy with some attributes changed."""

    def __repr__(self) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __eq__(self, other: object, /) -> bool: ...

    __hash__: None = None  # type: ignore[assignment]

    def __copy__(self) -> Limits: ...

    def __deepcopy__(self, arg: object, /) -> Limits: ...

def load(file: str | os.PathLike[str], level: str | int | None = None, *, view: Literal['side', 'first_person'] | None = None, roles: dict[str, str] | None = None, skill: Literal['easy', 'medium', 'hard'] = 'hard', placeholders: bool = False, bases: Sequence[str | os.PathLike[str]] = (), root: str | os.PathLike[str] | None = None, limits: Limits | None = None) -> Scene:
    """
    Reads a level of any supported format. `level` is a name or an index; `view='first_person'` raises a flat map into walls, by `roles`; `skill` chooses a game's things; with `placeholders`, a missing image is only a warning; `bases` are the WADs under a PWAD; nothing outside `root` is read.
    """

def list_levels(file: str | os.PathLike[str], *, root: str | os.PathLike[str] | None = None, limits: Limits | None = None) -> list[diorama._tuples.LevelInfo]:
    """
    The levels of an LDtk project, and where they lie. It builds none of them.
    """

def load_texture(file: str | os.PathLike[str], *, root: str | os.PathLike[str] | None = None, limits: Limits | None = None) -> Texture:
    """Reads a PNG, JPEG, GIF, WebP, BMP, XPM or Aseprite image."""

def load_clip(file: str | os.PathLike[str], tag: str = '', *, root: str | os.PathLike[str] | None = None, limits: Limits | None = None) -> Art:
    """
    Reads the frames of an Aseprite file, or of its JSON export: those of `tag`, or all.
    """

def load_font(file: str | os.PathLike[str], size: float | None = None, *, root: str | os.PathLike[str] | None = None, limits: Limits | None = None) -> Font:
    """Reads a TrueType, OpenType or BMFont file."""

def save_scene(scene: Scene, file: str | os.PathLike[str], *, image_folder: str = '') -> None:
    """
    Writes a scene file. Images that have no file go beside it, or in `image_folder` there.
    """

def save_png(pixels: numpy.typing.NDArray[numpy.uint8], file: str | os.PathLike[str]) -> None:
    """Writes a frame, or any array of RGB or RGBA bytes."""

def save_game(scene: Scene, file: str | os.PathLike[str], *, movers: Movers | None = None, walkers: Sequence[Walker] = (), bodies: Sequence[Body] = (), nodes: Sequence[Node] = (), data: object | None = None) -> None:
    """
    Writes a scene file that also holds the scene's time and all that the game gives.
    """

def load_game(file: str | os.PathLike[str], *, root: str | os.PathLike[str] | None = None, limits: Limits | None = None) -> diorama._tuples.SavedGame:
    """
    Reads what `save_game` wrote. Refuses a file that was damaged or edited.
    """

class DrawOptions:
    """For `Renderer` alone."""

    def __init__(self, filter: object | None, background: object | None, hud: bool, overlay: bool) -> None: ...

class Drawer:
    """For `Renderer` alone."""

    def __init__(self, threads: int, simd: object | None, limits: Limits | None) -> None: ...

    @property
    def threads(self) -> int: ...

    def draw(self, scene: Scene, cameras: Sequence[SideCamera | FirstPersonCamera], is_batch: bool, frames: Annotated[NDArray[numpy.uint8], dict(shape=(None, None, None, 4), device='cpu')], depth: Annotated[NDArray[numpy.float32], dict(order='C', device='cpu')] | None, ids: Annotated[NDArray[numpy.uint32], dict(order='C', device='cpu')] | None, options: DrawOptions, releases_gil: bool) -> None: ...

    def draw_on_surface(self, scene: Scene, camera: SideCamera | FirstPersonCamera, surface: object, bgra: bool, has_alpha: bool, depth: Annotated[NDArray[numpy.float32], dict(order='C', device='cpu')] | None, ids: Annotated[NDArray[numpy.uint32], dict(order='C', device='cpu')] | None, options: DrawOptions) -> None: ...
