"""A program that builds, searches, edits and animates scenes in Python."""

import copy

import pytest
from python_support import BLACK, BLUE, GREEN, RED, WHITE, art, box, holding, middle, room

import diorama


def test_a_node_holds_what_it_is_given_and_what_is_assigned():
    scene = diorama.Scene()
    light = holding(diorama.Light, color=RED, radius=50, intensity=2)
    named = diorama.NamedAnimation("idle")
    playback = holding(diorama.Playback, name="idle", start=1, speed=2)
    holding(scene.add, drawable=diorama.Rectangle((1, 1)), parent=scene.root)
    holding(scene.add, name="a", class_name="b", properties={"c": [1, 1.5, None, True]}, shapes=[diorama.Shape()])
    holding(scene.add, position=(1, 2), rotation=30, scale=(2, 3), flat_matrix=(1, 0, 0, 1, 4, 5))
    holding(scene.add, matrix=(1, 0, 1, 1, 4, 5), elevation=3, base=4, trigger=diorama.Trigger(["a"]))
    holding(scene.add, depth=2, parallax=(0.5, 1), layer=3, order=4, blend="add", opacity=0.5, tint=RED, flash=BLUE)
    holding(scene.add, full_bright=True, light=light, visible=False, screen=True, sort_by_foot=True, solid=True)
    holding(scene.add, groups=6, animations=[named], playback=playback, animation=diorama.Animation(spin=9))

    node = scene.add(scale=2)
    node.position += (3, 4)
    node.name, node.depth, node.light, node.drawable = "moved", 2, light, diorama.Rectangle((1, 1))
    assert (scene.find("moved").position, node.scale, node.depth, node.light) == ((3, 4), (2, 2), 2, light)
    node.depth = node.light = node.drawable = None
    assert (node.depth, node.light, node.drawable) == (None, None, None)


def test_a_wrong_value_changes_nothing():
    scene = diorama.Scene()
    node = scene.add(depth=2)
    for wrong in (0, "far"):
        with pytest.raises((ValueError, TypeError)):
            node.depth = wrong
        with pytest.raises((ValueError, TypeError)):
            scene.add(depth=wrong)
    assert (node.depth, len(scene)) == (2, 1)


def test_properties_are_live_and_assigning_takes_a_copy():
    scene, given = diorama.Scene(), {"keys": ["red"]}
    node = scene.add(name="hero", properties=given)
    node.properties["keys"].append("blue")
    assert given == {"keys": ["red"]}
    assert scene.copy().find("hero").properties == {"keys": ["red", "blue"]}


def test_the_tree_is_searched_and_changed():
    scene = diorama.Scene()
    car = scene.add(name="car", position=(10, 0))
    front, rear = (scene.add(parent=car, name="wheel", class_name="round") for _ in range(2))
    spare = scene.clone(node=rear, parent=scene.root)
    assert isinstance(car, diorama.Node) and car.scene is scene
    assert (len(scene), scene.root.parent, rear.parent, car.children) == (4, None, car, [front, rear])
    assert (scene.walk(), scene.walk(under=car)) == ([car, front, rear, spare], [front, rear])
    assert scene.find(name="wheel", under=car) == scene.find_path("car/wheel") == front
    assert scene.find_path(path="wheel", under=car) == front
    assert scene.find_all("wheel") == scene.find_class("round") == [front, rear, spare]
    assert scene.find_all(name="wheel", under=car) == scene.find_class(class_name="round", under=car) == [front, rear]
    assert (scene.find("boat"), scene.find_slot(0), {car: 1}[scene.find_slot(slot=car.slot)]) == (None, None, 1)

    front.reparent(parent=scene.root, keep="world")
    rear.reparent(scene.root, keep="local")
    assert (front.position, rear.position) == ((10, 0), (0, 0))
    spare.reparent(car)
    car.remove()
    assert (front.alive, spare.alive) == (True, False)
    with pytest.raises(ReferenceError):
        spare.name = "gone"


@pytest.mark.parametrize("copied", [diorama.Scene.copy, copy.copy, copy.deepcopy])
def test_a_copy_is_a_scene_of_its_own(copied):
    scene, walls = room()
    twin = copied(scene)
    twin.find_slot(walls.slot).name = "other"
    assert (walls.name, twin.clone(walls).name, len(scene), len(twin)) == ("walls", "walls", 1, 2)


def test_transforms_compose():
    scene = diorama.Scene()
    parent = scene.add(position=(10, 0), scale=2)
    child = scene.add(diorama.Rectangle((3, 4)), parent=parent, position=(1, 1))
    assert (child.local.origin, child.world.origin) == ((1, 1), (12, 2))
    assert child.convert_point(point=(1, 0), to=scene.root) == (14, 2)
    assert parent.bounds() == scene.bounds() == (12, 2, 6, 8)
    assert scene.add().bounds() is None


def test_ancestors_pass_things_down():
    scene = diorama.Scene()
    top = scene.add(depth=2, parallax=(0.5, 1), layer=3, order=4, blend="add", groups=6, opacity=0.5, tint=RED, base=1)
    under = scene.add(parent=top, visible=False, screen=True, sort_by_foot=True, solid=True, full_bright=True)
    got = scene.add(parent=under, opacity=0.5, base=2).inherited
    assert isinstance(got, diorama.Inherited)
    assert (got.depth, got.parallax, got.layer, got.order, got.blend, got.groups) == (2, (0.5, 1), 3, 4, "add", 6)
    assert (got.opacity, got.tint, got.base, got.visible) == (0.25, RED, 3, False)
    assert got.screen and got.sort_by_foot and got.solid and got.full_bright


@pytest.mark.parametrize(
    ("blend", "mixed"),
    [("normal", RED), ("add", (255, 0, 255, 255)), ("multiply", BLACK), ("screen", (255, 0, 255, 255))],
)
def test_a_node_blends(blend, mixed):
    scene = diorama.Scene()
    scene.settings.background = BLUE
    scene.add(diorama.Rectangle((8, 8), color=RED), blend=blend)
    assert middle(scene) == mixed


def test_settings_are_live():
    scene = diorama.Scene()
    settings = scene.settings
    assert isinstance(settings, diorama.Settings)
    settings.background, settings.ambient = BLUE, GREEN
    assert (middle(scene), scene.settings.background, scene.settings.ambient) == (BLUE, BLUE, GREEN)
    scene.add(diorama.Rectangle((8, 8), color=WHITE))
    assert middle(scene) == GREEN

    sky = holding(diorama.Sky, image=art(RED), repeats=2, horizon=0.5, stretch=2)
    fog = holding(diorama.Fog, color=BLUE, start=10, end=200)
    around = holding(
        diorama.Environment, unit=32, floor=art(RED), ceiling=art(RED), sky=sky, shade=0.5, glow=9, fog=fog
    )
    settings.environment = around
    assert scene.settings.environment == around


def test_a_scene_has_two_cameras_and_opens_with_one():
    side = holding(diorama.SideCamera, position=(1, 2), zoom=2, dolly=0.5, angle=9, snap=True, snap_offset=(0.25, 0))
    eye = holding(diorama.FirstPersonCamera, position=(1, 2), angle=9, fov=80, vertical_fov=50, eye=20, feet=4, pitch=5)
    holding(diorama.SideCamera, resolution=(16, 8), fit=True)
    holding(diorama.FirstPersonCamera, fisheye=True, pixel_aspect=1.2, resolution=(16, 8), fit=True)
    scene = diorama.Scene()
    scene.settings.side_camera, scene.settings.first_person_camera = side, eye
    for view, camera in (("side", side), ("first_person", eye)):
        scene.settings.view = view
        assert scene.camera == camera and isinstance(camera, diorama.Camera)

    mine = scene.camera
    mine.angle += 1
    assert scene.camera == eye
    scene.camera = mine
    assert scene.camera == eye.replace(angle=10)
    scene.camera = side
    scene.settings.camera_animation = diorama.Animation(velocity=(10, 0))
    scene.update(2)
    assert (scene.settings.view, scene.camera.position) == ("side", (21, 2))


def test_time_moves_animations():
    scene = diorama.Scene()
    assert not scene.animated
    steady = holding(diorama.Animation, start=1, speed=2, velocity=(5, 0), spin=0, tracks=[])
    node = scene.add(animation=steady)
    scene.update(seconds=2)
    scene.advance(seconds=1)
    assert (scene.time, scene.animated, node.world.origin) == (3, True, (20, 0))

    other = scene.add()
    other.play(animation=diorama.Animation(tracks=[diorama.Track("y", [(0, 0), (2, 8)])]))
    scene.advance(1)
    assert other.world.origin == (0, 4)


def test_a_named_animation_drives_a_descendant():
    keys = [diorama.Keyframe(0, 0), diorama.Keyframe(4, 2)]
    track = holding(diorama.Track, channel="x", keys=keys, target="arm", loop="once")
    clip = holding(diorama.Clip, image=art(GREEN), target="arm")
    scene = diorama.Scene()
    hero = scene.add(animations=[holding(diorama.NamedAnimation, name="wave", tracks=[track], clips=[clip])])
    arm = scene.add(diorama.Sprite(RED), parent=hero, name="arm", scale=16)
    hero.play(name="wave", speed=2)
    scene.advance(1)
    assert (hero.playing, hero.finished, arm.world.origin, middle(scene)) == ("wave", False, (1, 0), GREEN)
    scene.advance(2)
    assert hero.finished


def test_a_grid_is_live_on_its_node():
    grid = diorama.Grid(size=(3, 2))
    grid[1, 0] = diorama.Cell(door=RED)
    scene = diorama.Scene()
    node = scene.add(grid)
    live = node.drawable
    live[1, 0] = live[1, 0].replace(light=0.5)
    assert (live.size, node.drawable[1, 0].light, grid[1, 0].light, live[0, 0]) == ((3, 2), 0.5, 1, diorama.Cell())
    opening = holding(diorama.Track, channel="open", keys=[diorama.Keyframe(0, 0.25)], cell=(1, 0))
    node.animation = diorama.Animation(tracks=[opening])
    scene.update(1)
    assert live[1, 0].open == 0.25


def test_one_number_of_a_cell_is_set():
    scene = diorama.Scene()
    grid = scene.add(diorama.Grid(["#D"], {"#": diorama.Cell(wall=RED), "D": diorama.Cell(door=RED)})).drawable
    grid.set_open(cell=(1, 0), value=0.5)
    grid.set_light(cell=(1, 0), value=0.25)
    grid.set_height(cell=(1, 0), value=40)
    grid.set_floor_height(cell=(1, 0), value=8)
    grid.set_ceiling_height(cell=(1, 0), value=80)
    scene.update()
    door = grid[1, 0]
    assert (door.open, door.light, door.height, door.floor_height, door.ceiling_height) == (0.5, 0.25, 40, 8, 80)
    assert (grid[0, 0].is_wall, door.is_wall, door.is_door, scene.time) == (True, False, True, 0)


def test_a_tile_layer_is_live_on_its_node():
    scene, tiles = diorama.Scene(), [diorama.Tile(image=RED, size=(8, 8), name="rock")]
    layer = scene.add(diorama.TileLayer(diorama.Lattice((8, 8)), tiles)).drawable
    turned = holding(diorama.TileRef, tile=1, flip_diagonal=True, flip_x=True, flip_y=True, sixths=2)
    layer[-1, 0], layer[2, 1] = 1, turned
    assert (layer[-1, 0].tile, layer[2, 1], bool(layer[0, 0])) == (1, turned, False)
    assert (layer.tile_at(cell=(2, 1)).name, layer.tile_at((0, 0)), layer.extent) == ("rock", None, (-1, 0, 4, 2))
    assert (layer.cells(), layer.cells(block=(0, 0, 9, 9))) == ([(-1, 0), (2, 1)], [(2, 1)])
    assert middle(scene) == BLACK
    layer.set_repeat(repeat="x", period=(-1, 0, 1, 1))
    assert middle(scene) == RED


def test_sectors_are_live_on_their_node():
    scene = diorama.Scene()
    areas = [diorama.Area(name="hall", points=box(0, 128)), diorama.Area(name="cell", points=box(200, 300))]
    node = scene.add(diorama.Sectors(wall=RED, areas=areas))
    sectors = node.drawable
    assert (sectors.find(name="cell"), sectors.area_at(point=(250, 9)), sectors.area_at((150, 9))) == (1, 1, None)
    assert any({line.from_, line.to} == {(0, 0), (128, 0)} for line in sectors.lines)
    sectors.set_floor_height(area=1, value=8)
    sectors.set_ceiling_height(area=1, value=99)
    sectors.set_light(area=1, value=0.5)
    area = node.drawable.areas[1]
    assert (area.floor_height, area.ceiling_height, area.light) == (8, 99, 0.5)
    lift = holding(diorama.Track, channel="floor_height", keys=[diorama.Keyframe(0, 16)], area="hall")
    node.animation = diorama.Animation(tracks=[lift])
    assert diorama.storey_at(scene, (9, 9)).floor == 16
