import copy
import gc
import json
import pickle
import weakref

import numpy as np
import pytest
from support import ROOT, noise, room

import diorama

SCHEMA = json.loads(next((ROOT / "schema").glob("*.json")).read_text())


def picture(scene):
    return diorama.Renderer(1).draw(scene, scene.camera, (64, 48))


def test_every_key_of_a_node_in_the_scene_file_is_an_attribute():
    definitions = SCHEMA.get("$defs") or SCHEMA["definitions"]
    drawables = {"sprite", "rectangle", "text", "tiles", "ground", "grid", "wall", "sectors", "emitter", "decal"}
    keys = set(definitions["node"]["properties"]) - drawables - {"instance", "class"}
    assert len(keys) > 25
    assert {key for key in keys if not hasattr(diorama.Node, key)} == set()


@pytest.mark.parametrize(
    "file", sorted((ROOT / "tests/compatibility/scenes").glob("*.scene.json")), ids=lambda f: f.name
)
@pytest.mark.filterwarnings("ignore::diorama.LoadWarning")
def test_a_scene_rebuilt_from_its_attributes_draws_the_same(file):
    def settable(kind):
        return [name for name, member in vars(kind).items() if isinstance(member, property) and member.fset]

    def rebuilt(value):
        return value.replace() if hasattr(value, "replace") and not isinstance(value, str) else value

    scene, twin = diorama.load(file), diorama.Scene()
    for name in settable(diorama.Settings):
        setattr(twin.settings, name, getattr(scene.settings, name))
    twins = {scene.root: twin.root}
    for node in scene.walk():
        keys = {name: rebuilt(getattr(node, name)) for name in settable(diorama.Node)}
        twins[node] = twin.add(parent=twins[node.parent], **keys)
    for name in settable(diorama.Node):
        setattr(twin.root, name, getattr(scene.root, name))
    for time in (0, 1.5):
        scene.update(time)
        twin.update(time)
        assert np.array_equal(picture(scene), picture(twin))


def test_an_edit_shows_with_no_update():
    scene = diorama.Scene()
    parent = scene.add(position=(10, 0), scale=2)
    child = scene.add(diorama.Rectangle((1, 1), color=(255, 0, 0)), parent=parent, position=(1, 1))
    assert child.world.origin == (12, 2)
    parent.position -= (10, 0)
    assert picture(scene)[26, 34].tolist() == [255, 0, 0, 255]
    child.visible = np.False_
    assert picture(scene)[26, 34].tolist() == [0, 0, 0, 255]


def test_a_matrix_can_be_dropped():
    node = diorama.Scene().add(matrix=(2, 0, 1, 2, 5, 6))
    node.matrix = None
    assert node.matrix is None
    assert node.world == (2, 0, 0, 2, 5, 6)


@pytest.mark.parametrize(
    ("name", "value", "error", "cause"),
    [
        ("depth", 0, ValueError, "depth must be a number above 0"),
        ("position", (np.nan, 0), ValueError, "position must be finite"),
        ("position", (1, 2, 3), TypeError, r"position must be Vec2 .*, not \(1, 2, 3\)"),
        ("position", None, TypeError, "position must be"),
        ("tint", (256, 0, 0), TypeError, "tint must be"),
        ("blend", "burn", ValueError, "'normal', 'add'"),
        ("shapes", [1], TypeError, "each of shapes must be Shape"),
        ("drawable", "hero.png", TypeError, "drawable must be Sprite"),
        ("properties", {1: 2}, TypeError, "must be a str"),
        ("properties", {"a": {1}}, TypeError, "not set"),
        ("properties", {"a": 2**70}, ValueError, "64 bits"),
    ],
)
def test_a_wrong_value_is_named_and_changes_nothing(name, value, error, cause):
    scene = diorama.Scene()
    node = scene.add()
    before = getattr(node, name)
    with pytest.raises(error, match=cause):
        setattr(node, name, value)
    with pytest.raises(error, match=cause):
        scene.add(**{name: value})
    assert getattr(node, name) == before
    assert len(scene) == 1


def test_descriptions_behave_as_frozen_dataclasses():
    fog = diorama.Fog(color="#102030", end=300)
    assert repr(fog) == "Fog(color=Color(r=16, g=32, b=48, a=255), end=300.0)"
    assert fog == pickle.loads(pickle.dumps(fog)) == copy.deepcopy(fog) != fog.replace(end=301)
    assert fog != "fog"
    with pytest.raises(AttributeError):
        fog.end = 5
    with pytest.raises(TypeError, match="unexpected keyword argument 'ends'"):
        diorama.Fog(ends=1)
    with pytest.raises(TypeError, match="needs 'to'"):
        diorama.Wall((0, 0))
    with pytest.raises(ValueError, match="above its near"):
        diorama.Ground("#ffffff", near=3, far=2)


def test_a_camera_changes_in_place_but_only_to_what_is_valid():
    camera = diorama.FirstPersonCamera()
    camera.angle += 30
    camera.eye = None
    with pytest.raises(ValueError, match="fov"):
        camera.fov = 180
    assert camera == diorama.FirstPersonCamera(angle=30)


def test_game_data_is_live_and_is_saved(tmp_path):
    scene = diorama.Scene()
    data = {"hp": 3, "speed": 1.5, "name": "Zoë", "loot": [{"gold": None}, True]}
    node = scene.add(name="hero", properties=data)
    scene.find("hero").properties["loot"].append(np.int32(7))
    scene.root.properties["title"] = "One"
    assert len(data["loot"]) == 2

    diorama.save_scene(scene, tmp_path / "a.json")
    for other in (diorama.load(tmp_path / "a.json"), scene.copy()):
        assert other.find("hero").properties == {**data, "loot": [{"gold": None}, True, 7]}
        assert other.root.properties == {"title": "One"}
    node.properties["hp"] = 2
    assert scene.clone(node).properties["hp"] == 2
    assert type(node.properties["hp"]) is int


def test_game_data_that_holds_itself_is_refused(tmp_path):
    scene = diorama.Scene()
    scene.root.properties["me"] = scene.root.properties
    scene.clone(scene.add())  # Which does not copy the root.
    with pytest.raises(ValueError, match="node 0.*itself"):
        diorama.save_scene(scene, tmp_path / "a.json")
    assert not list(tmp_path.iterdir())


def test_a_removed_node_raises_even_when_its_slot_is_taken():
    scene = room()
    walls = scene.find("walls")
    grid, slot = walls.drawable, walls.slot
    walls.remove()
    assert scene.add(diorama.Grid((2, 2))).slot == slot
    assert not walls.alive
    for use in (lambda: walls.name, walls.remove, lambda: grid[0, 0], lambda: scene.add(parent=walls)):
        with pytest.raises(ReferenceError):
            use()


def test_a_node_keeps_its_scene_and_belongs_to_no_other():
    grid, post = room().find("walls").drawable, room().find("post")
    gc.collect()
    assert grid[3, 1].is_door and post.scene.find("post") == post
    with pytest.raises(ValueError, match="another scene"):
        room().add(parent=post)
    with pytest.raises(ValueError, match="descendant"):
        post.scene.root.reparent(post)
    assert room().clone(post).position == (170, 100)


def test_cycles_and_the_data_of_removed_nodes_are_freed():
    class Game(diorama.Scene):
        pass

    game = Game()
    game.held = [
        node := game.add(diorama.Grid((1, 1))),
        node.drawable,
        game.settings,
        diorama.Walker((0, 0), node=node),
    ]
    node.properties["target"] = node
    child = game.add(parent=game.add())
    child.properties["data"] = data = Game()
    references = weakref.ref(data), weakref.ref(game)
    del data
    child.parent.remove()
    assert references[0]() is None
    del game, node, child
    gc.collect()
    assert references[1]() is None


def test_an_assigned_camera_is_the_one_that_comes_back():
    scene = diorama.Scene()
    scene.settings.camera_animation = diorama.Animation(velocity=(10, 0))
    scene.update(2)
    scene.camera = scene.camera
    assert scene.camera.position == (20, 0)


def test_a_grid_is_edited_in_place():
    scene = room()
    walls = scene.find("walls")
    grid = walls.drawable
    grid.set_open((3, 1), 1)
    assert diorama.cast_ray(scene, (90, 96), 0, sprites=False).cell == (5, 1)
    grid[2, 1] = diorama.Cell(wall="#ffffff")
    assert diorama.cast_ray(scene, (90, 96), 0).cell == (2, 1)
    with pytest.raises(IndexError):
        grid[6, 0]
    walls.drawable = None
    with pytest.raises(ReferenceError):
        grid.set_open((3, 1), 0)
    assert diorama.Grid(["█ █"], {"█": diorama.Cell(wall="#ffffff")})[2, 0].is_wall


def test_a_tile_layer_is_edited_in_place():
    scene = diorama.Scene()
    tile = diorama.Tile(image=noise(), id=9, properties={"hot": True})
    node = scene.add(diorama.TileLayer(diorama.Lattice((16, 16)), [tile]))
    layer = node.drawable
    layer[-1, 0] = 1
    layer[2, 1] = diorama.TileRef(1, flip_x=True)
    assert (layer.cells(), layer[2, 1].flip_x, layer[0, 0].tile) == ([(-1, 0), (2, 1)], True, 0)
    assert [(one.cell, one.tile) for one in diorama.overlaps(scene, (-8, 0, 4, 4))] == [((-1, 0), tile)]
    assert layer[layer.cells()[0] + (3, 1)] and not layer[0, 0]
    copy.deepcopy(layer)[-1, 0] = 0
    diorama.set_solid_tiles(node, [9])
    assert diorama.cast_side_ray(scene, (-8, -20), (-8, 20)).distance == 20
    with pytest.raises(ValueError, match="no such tile"):
        layer[0, 0] = 2


def test_sectors_are_edited_in_place():
    scene = diorama.Scene()
    hall = diorama.Area(name="hall", points=[(0, 0), (200, 0), (200, 100), (0, 100)], floor="#404040")
    sectors = scene.add(diorama.Sectors(wall=noise(), areas=[hall])).drawable
    sectors.set_floor_height(sectors.find("hall"), 12)
    assert diorama.storey_at(scene, (50, 50)).floor == 12
    assert (len(sectors.lines), sectors.area_at((50, 50)), sectors.area_at((-1, 0))) == (4, 0, None)


def test_an_animation_plays():
    scene = diorama.Scene()
    slide = diorama.NamedAnimation("slide", tracks=[diorama.Track("x", [(0, 0), (2, 10, "sine")])])
    node = scene.add(animations=[slide])
    node.play("slide")
    scene.advance(1)
    assert (node.position.x, node.playing, node.finished) == (5, "slide", False)
    with pytest.raises(ValueError, match="no animation"):
        node.play("jump")


def test_a_texture_keeps_its_pixels(tmp_path):
    pixels = np.random.default_rng(2).integers(0, 256, (6, 10, 3), np.uint8)[::-1, ::2]
    diorama.save_png(pixels, tmp_path / "a.png")
    for texture in (diorama.Texture(pixels), diorama.load_texture(tmp_path / "a.png")):
        assert texture.size == (5, 6)
        assert np.array_equal(texture.pixels()[..., :3], pixels)
    with pytest.raises(TypeError):
        diorama.Texture(pixels / 255)


def test_every_public_name_has_a_docstring():
    for name in set(diorama.__all__) - {"Camera"}:
        public = getattr(diorama, name)
        assert public.__doc__, name
        for member in vars(public) if isinstance(public, type) else []:
            doc = getattr(public, member).__doc__
            assert member.startswith("_") or (doc and not doc.startswith("Alias for field")), f"{name}.{member}"
    compiled = {name for name in vars(diorama._core) if not name.startswith("_")}
    assert compiled - set(diorama.__all__) == {"Drawer", "DrawOptions", "version"}
