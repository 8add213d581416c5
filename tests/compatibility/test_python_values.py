"""A program that uses the Python package's tuples, art and descriptions."""

import copy

import numpy as np
import pytest
from python_support import BLUE, CLEAR, GREEN, RED, art, box, holding, middle, picture, room, texture

import diorama

# fmt: off
CHANNELS = [
    "x", "y", "rotation", "scale_x", "scale_y", "depth", "parallax_x", "parallax_y", "layer", "order", "opacity",
    "elevation", "tint_r", "tint_g", "tint_b", "tint_a", "anchor_x", "anchor_y", "width", "height", "near", "far",
    "from_x", "from_y", "to_x", "to_y", "open", "light", "zoom", "dolly", "fov", "eye", "pitch", "feet", "base",
    "floor_height", "ceiling_height", "flash_r", "flash_g", "flash_b", "flash_a", "light_radius", "light_intensity",
    "visible_characters",
]
# fmt: on
ART = art(RED, GREEN)


def test_vectors_and_sizes_do_arithmetic():
    vector = holding(diorama.Vec2, x=3, y=4)
    assert vector + (1, 1) == (1, 1) + vector == (4, 5)
    assert vector - (1, 1) == (5, 7) - vector == (2, 3)
    assert vector * 2 == 2 * vector == vector / 0.5 == (6, 8)
    assert (-vector, vector.length(), diorama.Vec2()) == ((-3, -4), 5, (0, 0))
    point = holding(diorama.Point, x=1, y=2)
    assert (point + (1, 1), point - (1, 1), point * 3) == ((2, 3), (0, 1), (3, 6))
    assert holding(diorama.Size, width=4, height=3) * 2 == (8, 6)
    assert diorama.direction(degrees=90) == pytest.approx((0, 1))
    assert diorama.heading(vector=(0, -1)) == pytest.approx(-90)


def test_rectangles_and_matrices():
    rect = holding(diorama.Rect, x=1, y=2, width=10, height=20)
    assert (rect.right, rect.bottom, rect.center) == (11, 22, (6, 12))
    matrix = holding(diorama.Affine, a=1, b=2, c=3, d=4, tx=5, ty=6)
    assert (matrix @ (1, 10), matrix.origin, diorama.Affine() @ (7, 8)) == ((36, 48), (5, 6), (7, 8))


def test_a_colour_and_a_point_have_many_forms():
    color = holding(diorama.Color, r=1, g=2, b=3, a=255)
    for form in ("#010203", "#010203ff", (1, 2, 3), [1, 2, 3, 255], diorama.Color(1, 2, 3)):
        assert diorama.Light(color=form).color == color
    for form in ((1, 2), [1, 2], np.array([1.0, 2.0]), diorama.Vec2(1, 2)):
        assert diorama.SideCamera(position=form).position == (1, 2)


def test_a_description_is_frozen():
    shape = diorama.Shape(name="a", properties={"n": 1})
    with pytest.raises(AttributeError):
        shape.name = "b"
    shape.properties["n"] = 2
    assert shape.properties == {"n": 1}
    assert shape.replace(name="b") == diorama.Shape(name="b", properties={"n": 1}) != shape
    assert copy.copy(shape) == copy.deepcopy(shape) == shape


def test_what_is_required_may_go_by_position():
    for made, named in [
        (diorama.Ground(ART, 1, 2), diorama.Ground(image=ART, near=1, far=2)),
        (diorama.Wall((0, 0), (1, 2), ART), diorama.Wall(from_=(0, 0), to=(1, 2), image=ART)),
        (diorama.Line((0, 0), (1, 2)), diorama.Line(from_=(0, 0), to=(1, 2))),
        (diorama.Sky(ART), diorama.Sky(image=ART)),
        (diorama.Decal(ART), diorama.Decal(image=ART)),
        (diorama.Playback("run"), diorama.Playback(name="run")),
    ]:
        assert made == named


def test_a_texture_copies_its_pixels():
    pixels = np.array([[RED, GREEN, CLEAR]], np.uint8)
    made = diorama.Texture(pixels=pixels)
    pixels[:] = 0
    assert (made.size, made.file) == ((3, 1), "")
    assert np.array_equal(made.pixels(), [[RED, GREEN, CLEAR]])
    part = made.crop(region=holding(diorama.Region, x=1, y=0, width=1, height=5))
    assert np.array_equal(part.pixels(), [[GREEN]])
    assert np.array_equal(texture((0, 0, 255)).pixels(), [[BLUE]])


@pytest.mark.parametrize(("loop", "later"), [("once", BLUE), ("repeat", RED), ("ping_pong", GREEN)])
def test_a_clip_plays_by_the_time(loop, later):
    frames = [diorama.Frame(texture(color), seconds=1) for color in (RED, GREEN, BLUE)]
    listed = diorama.Art.clip(frames=frames, loop=loop)
    cut = diorama.Art.from_sheet(sheet=texture(BLUE, GREEN, RED), cell=(1, 1), seconds=1, cells=[2, 1, 0], loop=loop)
    assert list(listed.frames) == frames
    for clip in (listed, cut):
        assert (clip.loop, clip.color, tuple(clip.at(seconds=1.5).image.pixels()[0, 0])) == (loop, None, GREEN)
        scene = diorama.Scene()
        scene.add(diorama.Sprite(clip), scale=8)
        scene.update(3.5)
        assert middle(scene) == later


def test_directional_art_shows_the_side_that_is_seen():
    both = diorama.Art.directional(views=[GREEN, BLUE])
    assert [view.color for view in both.views] == [GREEN, BLUE]
    assert not ART.views
    scene, _ = room()
    guard = scene.add(diorama.Sprite(both), position=(160, 96), scale=50, rotation=180)
    assert middle(scene) == GREEN
    guard.rotation = 0
    assert middle(scene) == BLUE


def test_text_is_measured():
    font = holding(diorama.Font, sheet=texture(RED, GREEN), cell=(1, 1), characters="ab", size=4)
    metrics = diorama.Text("ab\nb", font=font).measure()
    assert isinstance(metrics, diorama.TextMetrics)
    assert (metrics.size, metrics.lines, metrics.characters, metrics.missing) == ((8, 8), 2, 4, "")
    assert diorama.Text("a7", font=font).measure().missing == "7"
    assert diorama.Text("ab ab", font=font, wrap_width=10).measure().lines == 2


@pytest.mark.parametrize(
    ("easing", "low", "high"),
    [("linear", 2, 2), ("step", 0, 0), ("in", 0.01, 1.99), ("out", 2.01, 8), ("in_out", 0.01, 2), ("sine", 0.01, 2)],
)
def test_a_track_eases(easing, low, high):
    track = diorama.Track("x", [holding(diorama.Keyframe, time=0, value=0, easing=easing), (4, 8)])
    assert low <= track.at(seconds=1) <= high
    assert (track.at(5), track.keys[0].easing, track.keys[1].easing) == (8, easing, "linear")


def test_a_lattice_places_cells():
    lattice = diorama.Lattice((16, 8))
    assert (lattice.corner(cell=(2, 1)), lattice.cell_at(point=(40, 12))) == ((32, 8), (2, 1))
    assert diorama.Shape(form="polygon", points=[(1, 2), (5, 2), (3, 9)]).bounds() == (1, 2, 4, 7)


def test_every_word_is_taken():
    for word in CHANNELS:
        holding(diorama.Track, channel=word, keys=[diorama.Keyframe(0, 1)])
    for word in ("rectangle", "ellipse", "polygon", "polyline", "point"):
        holding(diorama.Shape, form=word, points=[(0, 0), (4, 0), (0, 4)])
    for word in ("none", "x", "y", "xy"):
        holding(diorama.Sprite, image=ART, repeat=word)
    for word in ("left", "center", "right"):
        holding(diorama.Text, text="a", align=word)
    for word in ("floor", "ceiling", "door"):
        holding(diorama.Mover, to=1, moves=word)
    for word in ("used", "crossed"):
        holding(diorama.Trigger, tags=["a"], when=word)
    for word in ("automatic", "west_east", "north_south"):
        holding(diorama.Cell, door=ART, axis=word)
    for word in ("solid", "one_way", "none"):
        holding(diorama.Tile, collision=word)
    for word in ("orthogonal", "isometric", "staggered_rows", "staggered_columns"):
        holding(diorama.Lattice, cell=(8, 8), kind=word, pitch=6)
    for word in ("automatic", "base", "near_floor", "near_ceiling", "far_floor", "far_ceiling"):
        holding(diorama.Face, anchor=word)
    for word in ("dda", "unit_step"):
        holding(diorama.FirstPersonCamera, marcher=word)
    with pytest.raises((ValueError, TypeError)):
        diorama.Sprite(ART, repeat="no such word")


def pictures():
    frame = holding(diorama.Frame, image=texture(RED), seconds=0.5, offset=(1, 0), untrimmed=(4, 4))
    font = holding(diorama.Font, spacing=(1, 2), crisp=True, proportional=True, typeface=None)
    yield holding(diorama.Sprite, image=diorama.Art.clip([frame]), anchor=(0, 1), keep_size=True, start=1, speed=2)
    yield holding(diorama.Sprite, image=ART, full_bright=True, radius=4, offset=(1, 2))
    yield holding(diorama.Rectangle, size=(4, 5), color=RED, anchor=(1, 1))
    yield holding(diorama.Text, text="Hi there", font=font, color=RED, anchor=(0.5, 0), wrap_width=30)
    yield holding(diorama.Text, text="Hi", outline_width=1, outline_color=BLUE, visible_characters=1)
    yield holding(diorama.Ground, image=ART, near=1, far=4, period=2, width=30)
    yield holding(diorama.Wall, from_=(1, 2), to=(9, 4), image=ART, height=20)
    yield holding(diorama.Decal, image=ART, start=1)


def emitters():
    spread = holding(diorama.Spread, from_=1, to=2)
    assert diorama.Emitter(life=3).life == (3, 3)
    yield holding(diorama.Emitter, image=ART, rate=5, burst=3, period=2, start=-1, stop=9, seed=7, life=spread)
    yield holding(diorama.Emitter, rate=5, area=(4, 4), angle=(0, 90), speed=spread, drag=0.5, gravity=(0, 9))
    yield holding(diorama.Emitter, rate=5, rise=spread, fall=2, scale=spread, growth=2, colors=[RED, BLUE])
    yield holding(diorama.Emitter, rate=5, rotation=spread, spin=spread)


def tile_layers():
    shape = holding(diorama.Shape, name="a", class_name="b", box=(0, 0, 4, 4), one_way=True, properties={"c": 1})
    tiles = [
        holding(diorama.Tile, id=7, name="rock", class_name="hard", image=ART, properties={"a": 1}, shapes=[shape]),
        holding(diorama.Tile, image=ART, offset=(1, 2), size=(8, 8), opacity=0.5),
    ]
    for lattice in (
        holding(diorama.Lattice, cell=(8, 8), skew=(1, 0), right_to_left=True, bottom_to_top=True),
        holding(diorama.Lattice, cell=(8, 8), kind="staggered_rows", pitch=6, stagger=4, stagger_even=True),
    ):
        layer = holding(diorama.TileLayer, lattice=lattice, tiles=tiles)
        layer[0, 0], layer[0, 1] = 1, 2
        yield layer


def levels():
    mover = holding(diorama.Mover, to=8, speed=4, wait=1, tag="gate", by_hand=False)
    trigger = holding(diorama.Trigger, tags=["gate"], once=True)
    cells = [
        holding(diorama.Cell, wall=ART, north=ART, south=ART, east=ART, west=ART, top=ART, height=32),
        holding(diorama.Cell, wall=ART, see_through=True, pushable=True, class_name="a", properties={"b": 1}),
        holding(diorama.Cell, door=ART, jamb=ART, open=0.5, trigger=trigger),
        holding(diorama.Cell, floor=ART, ceiling=ART, light=0.5, floor_height=4, ceiling_height=60),
        holding(diorama.Cell, upper=ART, lower=ART, movers=[mover]),
    ]
    yield diorama.Grid(rows=["abcde"], legend=dict(zip("abcde", cells, strict=True)))

    face = holding(diorama.Face, art=ART, offset=(1, 2), size=(8, 8), switched=art(BLUE))
    edges = {
        0: holding(diorama.Edge, upper=face, middle=face, lower=face, scroll=(1, 0), walled=True, blocks=True),
        1: holding(diorama.Edge, trigger=trigger, class_name="a", properties={"b": 1}),
    }
    areas = [
        holding(diorama.Area, name="a", points=box(0, 64), floor_height=4, ceiling_height=90, edges=edges),
        holding(diorama.Area, points=box(64, 99), floor=ART, ceiling=ART, wall=ART, upper=ART, lower=ART, light=0.5),
        holding(diorama.Area, sky_floor=True, sky_ceiling=True, walled=False, inherits=False, movers=[mover]),
        holding(diorama.Area, class_name="a", properties={"b": 1}),
    ]
    side = holding(diorama.Side, area=2, upper=face, middle=face, lower=face, scroll=(0, 1))
    lines = [
        holding(diorama.Line, from_=(0, -9), to=(9, -9), front=side, back=side.replace(area=3), walled=True),
        holding(diorama.Line, from_=(9, -9), to=(9, -20), front=side, blocks=True, trigger=trigger),
        holding(diorama.Line, from_=(9, -20), to=(0, -9), front=side, class_name="a", properties={"b": 1}),
    ]
    yield diorama.Sectors(wall=RED, contrast=0.25, areas=areas, lines=lines)


@pytest.mark.filterwarnings("ignore::diorama.LoadWarning")
@pytest.mark.parametrize("drawables", [pictures, emitters, tile_layers, levels])
def test_every_drawable_is_saved_and_draws_the_same(drawables, tmp_path):
    scene = diorama.Scene()
    for index, drawable in enumerate(drawables()):
        assert type(scene.add(drawable, position=(0, 4 * index)).drawable) is type(drawable)
    diorama.save_scene(scene, tmp_path / "scene.json")
    loaded = diorama.load(tmp_path / "scene.json")
    assert picture(scene)[..., :3].any()
    for camera in (diorama.SideCamera(), diorama.FirstPersonCamera(position=(-40, 8), eye=8)):
        scene.camera = loaded.camera = camera
        assert np.array_equal(picture(scene), picture(loaded))
