"""A program that asks a scene questions, and moves its camera, in Python."""

import pytest
from pytest import approx
from python_support import BLUE, CLEAR, GREEN, RED, box, room, texture

import diorama

SIZE, HERE = (100, 60), (96, 96)


def test_a_pixel_is_picked_from_the_side():
    scene = diorama.Scene()
    far = scene.add(diorama.Sprite(texture(RED, GREEN)), scale=40, depth=2)
    hud = scene.add(diorama.Rectangle(SIZE), screen=True, groups=2)
    assert diorama.pick(scene=scene, camera=scene.camera, size=SIZE, pixel=(55, 30)).node == hud
    for found in (
        diorama.pick(scene, scene.camera, SIZE, (55, 30), hud=False),
        diorama.pick(scene, scene.camera, SIZE, (55, 30), ignore=hud),
        diorama.pick(scene, scene.camera, SIZE, (55, 30), mask=1),
    ):
        assert isinstance(found, diorama.Pick)
        assert (found.node, found.distance, found.texel, found.surface, found.cell) == (far, 2, (1, 0), None, None)
        assert found.point == approx((11, 1))
    assert diorama.pick(scene, scene.camera, SIZE, (0, 0), hud=False) is None


@pytest.mark.parametrize(
    ("angle", "cell", "face", "normal"),
    [
        (0, (2, 1), "west", (-1, 0)),
        (90, (1, 2), "north", (0, -1)),
        (180, (0, 1), "east", (1, 0)),
        (270, (1, 0), "south", (0, 1)),
    ],
)
def test_a_ray_and_a_pixel_meet_a_wall(angle, cell, face, normal):
    scene, walls = room(["###", "#.#", "###"])
    hit = diorama.cast_ray(scene=scene, from_=HERE, angle=angle)
    assert isinstance(hit, diorama.RayHit)
    assert hit.point == approx(HERE + diorama.direction(angle) * 32)
    assert hit.uv == approx((0.5, 0.5))
    for found in (hit, diorama.pick(scene, scene.camera.replace(angle=angle), (101, 61), (50, 30))):
        assert (found.node, found.cell, found.surface, found.face) == (walls, cell, "wall", face)
        assert (found.distance, found.height, *found.normal, found.normal_up) == approx((32, 32, *normal, 0))


def test_a_ray_takes_options():
    scene, _ = room(["#####", "#..D#", "#####"])
    assert diorama.cast_ray(scene, HERE, 0).surface == "door"
    assert diorama.cast_ray(scene, HERE, 0, range=50) is None
    down, up = diorama.cast_ray(scene, HERE, 0, pitch=-60), diorama.cast_ray(scene, HERE, 0, pitch=60)
    assert (down.surface, down.node, down.normal_up, up.surface, up.normal_up) == ("floor", None, 1, "ceiling", -1)

    post = scene.add(diorama.Rectangle((16, 16)), position=(128, 96), groups=2)
    hit = diorama.cast_ray(scene, HERE, 0, height=8)
    assert (hit.node, hit.surface) == (post, "sprite")
    assert diorama.cast_ray(scene, HERE, 0, height=8, sprites=False).surface == "door"
    assert diorama.cast_ray(scene, HERE, 0, height=8, ignore=post).surface == "door"
    assert diorama.cast_ray(scene, HERE, 0, height=8, mask=1).surface == "door"
    scene.add(diorama.Wall((150, 64), (150, 128), texture(CLEAR)))
    assert diorama.cast_ray(scene, HERE, 0).surface == "door"
    assert diorama.cast_ray(scene, HERE, 0, holes=False).surface == "segment"


@pytest.mark.parametrize(("height", "surface"), [(8, "lower"), (32, "middle"), (56, "upper")])
def test_a_ray_meets_the_faces_of_sectors(height, surface):
    railing = {3: diorama.Edge(middle=diorama.Face(art=BLUE))}
    hall = diorama.Area(points=box(0, 128), floor=GREEN, ceiling=GREEN)
    niche = hall.replace(points=box(128, 256), floor_height=16, ceiling_height=48, edges=railing)
    scene = diorama.Scene()
    sectors = scene.add(diorama.Sectors(wall=RED, areas=[hall, niche])).drawable
    hit = diorama.cast_ray(scene, (64, 64), 0, height=height)
    assert (hit.surface, hit.area, sectors.lines[hit.line].to.x) == (surface, 0, 128)


def test_sight_is_blocked_by_walls():
    scene, there = diorama.Scene(), (200, 96)
    low = scene.add(diorama.Wall((150, 0), (150, 200), RED, height=40), groups=2)
    assert not diorama.line_of_sight(scene=scene, from_=HERE, to=there)
    assert diorama.line_of_sight(scene, HERE, there, height=50)
    assert not diorama.line_of_sight(scene, HERE, there, height=50, to_height=1)
    assert diorama.line_of_sight(scene, HERE, there, ignore=low)
    assert diorama.line_of_sight(scene, HERE, there, mask=1)
    low.drawable = low.drawable.replace(image=texture(CLEAR))
    assert diorama.line_of_sight(scene, HERE, there)
    assert not diorama.line_of_sight(scene, HERE, there, holes=False)


def test_a_circle_slides_and_a_camera_leaves_a_wall():
    scene, walls = room()
    assert diorama.slide(scene=scene, center=HERE, radius=10, motion=(-50, 5)) == approx((74, 101), abs=0.1)
    assert diorama.slide(scene, HERE, 10, (-50, 5), ignore=walls) == approx((46, 101))
    assert diorama.slide(scene, HERE, 10, (-50, 5), mask=2) == approx((46, 101))
    assert diorama.out_of_wall(scene=scene, camera=scene.camera) is None
    x, y = diorama.out_of_wall(scene, scene.camera.replace(position=(40, 96))).position
    assert 64 < x < 256 and 64 < y < 128


def test_storeys_lie_above_one_another():
    scene, walls = room(["###", "#s#", "###"], s=diorama.Cell(floor=RED, floor_height=8, ceiling_height=60))
    bridge = scene.add(diorama.Sectors(areas=[diorama.Area(points=box(0, 128), floor=RED, walled=False)]), base=100)
    low, high = diorama.storey_at(scene=scene, point=HERE), diorama.storey_at(scene, HERE, height=110)
    assert isinstance(low, diorama.Storey)
    assert (low.floor, low.ceiling, low.part.node, low.part.cell) == (8, 60, walls, (1, 1))
    assert (high.floor, high.ceiling, high.part.node, high.part.area, high.part.line) == (100, None, bridge, 0, None)


def test_the_first_person_camera_projects():
    scene, _ = room()
    camera = scene.camera.replace(fov=90)
    seen = diorama.project(scene=scene, camera=camera, size=SIZE, point=(196, 116), height=32)
    assert isinstance(seen, diorama.Projection)
    assert (*seen.pixel, seen.distance, seen.scale) == approx((60, 30, 100, 0.5))
    assert diorama.project(scene, camera, SIZE, (0, 96)) is None


def test_the_side_camera_projects():
    camera = diorama.SideCamera(position=(10, 0))
    assert diorama.project(camera=camera, size=SIZE, point=(30, 0), depth=2) == (60, 30)
    assert diorama.project(camera, SIZE, (30, 0), parallax=(0, 0)) == (80, 30)
    assert diorama.project(camera.replace(dolly=2), SIZE, (30, 0)) is None
    assert diorama.unproject(camera=camera, size=SIZE, pixel=(60, 30), depth=2) == (30, 0)
    assert diorama.unproject(camera, SIZE, (80, 30), parallax=(0, 0)) == (30, 0)
    assert diorama.visible_rect(camera=camera, size=SIZE, depth=2) == (-90, -60, 200, 120)
    assert diorama.visible_rect(camera, SIZE, parallax=(0, 0)) == (-50, -30, 100, 60)


def test_the_side_camera_follows():
    camera, limits = diorama.SideCamera(), (0, -30, 200, 60)
    assert diorama.confine(camera=camera, size=SIZE, limits=limits).position == (50, 0)
    halfway = diorama.follow(camera=camera, size=SIZE, target=(80, 0), seconds=1, half_life=1)
    assert halfway.position == approx((40, 0))
    assert diorama.follow(camera, SIZE, (5, 0), 1, dead_zone=(20, 20)).position == (0, 0)
    assert diorama.follow(camera, SIZE, (500, 0), 1, half_life=0, limits=limits).position == (150, 0)

    pair = [(0, 0), (105, 0)]
    both = diorama.frame_targets(camera=camera, size=SIZE, targets=pair, seconds=1, margin=(10, 10), half_life=0)
    assert (*both.position, both.zoom) == approx((52.5, 0, 0.8))
    assert diorama.frame_targets(camera, SIZE, pair, 1, half_life=0, min_zoom=3, max_zoom=3).zoom == approx(3)
    assert diorama.frame_targets(camera, SIZE, pair, 1, half_life=0, limits=limits).zoom == approx(1)

    jolts = [diorama.shake(camera=camera, strength=4, time=time / 7, frequency=10, roll=2) for time in range(9)]
    assert all(max(map(abs, one.position)) <= 4 and abs(one.angle) <= 2 for one in jolts)
    assert any(one.position != (0, 0) for one in jolts) and any(one.angle for one in jolts)
    assert camera == diorama.SideCamera()


def side_level():
    """A one-way shelf at y = 20, over tiles of the ids 5, 6 and 7 at y = 48."""
    scene = diorama.Scene()
    shelf = scene.add(shapes=[diorama.Shape(name="shelf", box=(0, 20, 16, 4), one_way=True)], solid=True, groups=2)
    tiles = [diorama.Tile(id=id, image=RED, size=(16, 16)) for id in (5, 6, 7)]
    ground = scene.add(diorama.TileLayer(diorama.Lattice((16, 16)), tiles))
    for x in range(3):
        ground.drawable[x, 3] = x + 1
    diorama.set_solid_tiles(layer=ground, solid=[5], one_way=[6])
    return scene, shelf, ground


def test_an_area_overlaps_shapes_and_tiles():
    scene, shelf, ground = side_level()
    area = (4, 0, 4, 60)
    first, second = diorama.overlaps(scene=scene, area=area)
    assert isinstance(first, diorama.Overlap)
    assert (first.node, first.shape.name, first.tile, first.cell) == (shelf, "shelf", None, None)
    assert (second.node, second.shape, second.tile.id, second.cell) == (ground, None, 5, (0, 3))
    assert [one.node for one in diorama.overlaps(scene, area, under=ground)] == [ground]
    assert [one.node for one in diorama.overlaps(scene, area, mask=2)] == [shelf]


def test_a_ray_from_the_side_meets_what_is_solid():
    scene, shelf, ground = side_level()
    hit = diorama.cast_side_ray(scene=scene, from_=(8, 0), to=(8, 99))
    assert isinstance(hit, diorama.SideHit)
    assert (hit.node, hit.shape.name, hit.tile) == (shelf, "shelf", None)
    assert (hit.distance, *hit.point, *hit.normal) == approx((20, 8, 20, 0, -1))
    for hit in (
        diorama.cast_side_ray(scene, (8, 0), (8, 99), one_way=False),
        diorama.cast_side_ray(scene, (8, 0), (8, 99), ignore=shelf),
        diorama.cast_side_ray(scene, (8, 0), (8, 99), mask=1),
    ):
        assert (hit.node, hit.tile.id, hit.cell) == (ground, 5, (0, 3))
    assert diorama.cast_side_ray(scene, (24, 0), (24, 99)).tile.collision == "one_way"
    assert diorama.cast_side_ray(scene, (40, 0), (40, 99)) is None
