"""A program that moves bodies, walkers, doors and lifts in Python."""

import copy

from pytest import approx
from python_support import RED, holding, room

import diorama

CORRIDOR = ["######", "#.D..#", "######"]


def run(scene, movers, walkers, seconds):
    for _ in range(round(seconds * 20)):
        diorama.advance(scene=scene, movers=movers, walkers=walkers, seconds=0.05)


def solid(scene, x, y, width, height, **keys):
    return scene.add(diorama.Rectangle((width, height)), position=(x, y), solid=True, **keys)


def test_a_body_meets_each_side_of_a_room():
    scene = diorama.Scene()
    ground, ceiling = solid(scene, 0, 100, 100, 9), solid(scene, 0, -9, 100, 9)
    left, right = solid(scene, -9, 0, 9, 100), solid(scene, 100, 0, 9, 100)
    body = holding(diorama.Body, box=(40, 40, 10, 10), velocity=(0, -99), max_slope=45, step=2, node=scene.add())
    diorama.move(scene=scene, body=body, seconds=1)
    assert isinstance(body.contacts, diorama.Contacts)
    assert (body.contacts.ceiling, body.contacts.ground, body.velocity) == (ceiling, None, (0, 0))
    body.velocity = (-99, 0)
    diorama.move(scene, body, 1)
    assert (body.contacts.left, body.contacts.right) == (left, None)
    body.velocity = (200, 200)
    diorama.advance(scene=scene, bodies=[body], seconds=1)
    assert (body.contacts.right, body.contacts.ground, scene.time) == (right, ground, 1)
    assert body.contacts.ground_normal == approx((0, -1))
    assert body.node.position == body.feet == approx((95, 100), abs=0.1)


def test_a_body_passes_through_what_it_is_told_to():
    scene = diorama.Scene()
    shelf = scene.add(shapes=[diorama.Shape(box=(0, 20, 50, 4), one_way=True)], solid=True)
    for body, bottom in [
        (diorama.Body((0, 0, 8, 8)), 20),
        (holding(diorama.Body, box=(0, 0, 8, 8), drop_through=True), 58),
        (holding(diorama.Body, box=(0, 0, 8, 8), ignore=shelf), 58),
        (holding(diorama.Body, box=(0, 0, 8, 8), mask=2), 58),
    ]:
        body.velocity += (0, 50)
        diorama.move(scene, body, 1)
        assert body.box.bottom == approx(bottom, abs=0.1)


def test_a_walker_climbs_stops_and_jumps():
    scene, walls = room(["####", "#.s#", "####"], s=diorama.Cell(floor=RED, floor_height=8))
    walker = holding(diorama.Walker, position=(96, 96), velocity=(200, 0), radius=10, height=30, step=9, gravity=500)
    for through in (
        holding(diorama.Walker, position=(96, 96), velocity=(200, 0), ignore=walls),
        holding(diorama.Walker, position=(96, 96), velocity=(200, 0), mask=2),
    ):
        diorama.move(scene, through, 1)
        assert through.position == approx((296, 96))
    low = walker.replace(step=4)
    diorama.move(scene=scene, walker=walker, seconds=1)
    diorama.move(scene, low, 1)
    assert (walker.position.x, walker.feet, low.position.x) == approx((182, 8, 118), abs=0.1)
    assert (walker.ground.node, walker.ground.cell) == (walls, (2, 1))

    jumper = holding(diorama.Walker, position=(96, 96), feet=0, rise=100, node=scene.add())
    run(scene, diorama.Movers(), [jumper], 0.05)
    assert jumper.feet > 0 and jumper.ground is None and jumper.node.position == (96, 96)


def test_a_door_opens_waits_and_shuts():
    (scene, walls), walker = room(CORRIDOR), diorama.Walker((96, 96))
    movers = diorama.Movers(slide_seconds=1, wait_seconds=1)
    assert diorama.usable_part(scene, walker, 0, reach=0.25) is None
    door = diorama.usable_part(scene=scene, walker=walker, angle=0)
    assert (door.node, door.cell, movers.busy) == (walls, (2, 1), False)
    assert movers.use(scene=scene, part=door, from_=walker.position)
    run(scene, movers, [], 0.5)
    assert movers.busy and 0 < walls.drawable[2, 1].open < 1

    twin, its_movers = scene.copy(), copy.copy(movers)
    run(twin, its_movers, [], 1)
    assert twin.find("walls").drawable[2, 1].open == 1
    run(scene, movers, [], 3)
    assert not movers.busy and walls.drawable[2, 1].open == 0
    assert movers.open(scene=scene, part=holding(diorama.LevelPart, node=walls, cell=(2, 1), area=None, line=None))


def test_a_wall_is_pushed_and_a_lift_is_started():
    lift = diorama.Cell(floor=RED, movers=[diorama.Mover(16, tag="up")])
    scene, walls = room(["#######", "#lp...#", "#######"], l=lift, p=diorama.Cell(wall=RED, pushable=True))
    movers = diorama.Movers(push_seconds=0.25, push_cells=1)
    assert movers.use(scene, diorama.LevelPart(walls, (2, 1)), (96, 96))
    assert movers.start(scene=scene, tag="up") and not movers.start(scene, "down")
    run(scene, movers, [], 0.5)
    assert [walls.drawable[x, 1].wall is not None for x in (2, 3, 4)] == [False, True, False]
    assert diorama.storey_at(scene, (96, 96)).floor == 16


def test_a_walker_finds_and_follows_a_route():
    (scene, _), walker, goal = room(CORRIDOR), diorama.Walker((96, 96)), (288, 96)
    assert diorama.find_route(scene, walker, goal, locked=lambda door: door.cell == (2, 1)) is None
    assert diorama.find_route(scene, walker, goal, range=100) is None
    assert diorama.find_route(scene, walker, (400, 96)) is None
    assert diorama.find_route(scene, walker, (400, 96), mask=2) is not None
    route = diorama.find_route(scene=scene, walker=walker, to=goal, to_height=0, effort=10_000)
    assert isinstance(route, diorama.Route) and isinstance(route.points[0], diorama.Waypoint)
    assert (route.points[0].position, route.points[-1].position, route.points[-1].height) == ((96, 96), goal, 0)
    assert 191 < route.length < 250

    movers = diorama.Movers()
    for _ in range(200):
        if diorama.steer(route=route, walker=walker, speed=100, seconds=0.05) and route.points[0].door:
            movers.open(scene, route.points[0].door)
        run(scene, movers, [walker], 0.05)
    assert walker.position == approx(goal, abs=0.1)


def test_a_body_finds_and_follows_a_route():
    scene, body = diorama.Scene(), diorama.Body((0, 0, 8, 8), max_slope=0, step=0)
    solid(scene, 40, -30, 10, 60)
    route = diorama.find_route(scene, body=body, to=(100, 4))
    assert route.length > 100
    for _ in range(200):
        diorama.steer(route, body=body, speed=100, seconds=0.05)
        diorama.advance(scene, [body], 0.05)
    assert body.box.center == approx((100, 4), abs=0.1)
    assert not diorama.steer(route, body, 100, 0.05)
