import pytest
from support import room

import diorama


def test_rays_meet_what_is_there():
    scene = room()
    post = scene.find("post")
    assert diorama.cast_ray(scene, (90, 100), 0, height=8).node == post
    hit = diorama.cast_ray(scene, (90, 100), 0, height=8, ignore=post)
    assert (hit.surface, hit.cell, hit.distance, hit.normal) == ("door", (3, 1), 134, (-1, 0))
    assert diorama.cast_ray(scene, (90, 100), 0, range=20) is None
    assert diorama.line_of_sight(scene, (90, 96), (150, 150))
    assert not diorama.line_of_sight(scene, (90, 96), (290, 96))
    assert diorama.slide(scene, (90, 96), 10, (-100, 5)) == pytest.approx((74, 101), abs=0.01)


def test_both_cameras_project():
    scene = room()
    assert diorama.project(scene, scene.camera, (100, 60), (190, 96), height=32)[:2] == ((50, 30), 100)
    camera = diorama.SideCamera(position=(10, 0))
    assert diorama.project(camera, (100, 60), (30, 0), depth=2) == (60, 30)
    assert diorama.unproject(camera, (100, 60), (60, 30), depth=2) == (30, 0)
    assert diorama.visible_rect(camera, (100, 60)) == (-40, -30, 100, 60)
    assert diorama.follow(camera, (100, 60), (500, 0), 1, half_life=0, limits=(0, -30, 200, 60)).position == (150, 0)


def test_a_body_lands_and_carries_its_node():
    scene = diorama.Scene()
    floor = scene.add(diorama.Rectangle((100, 10)), position=(0, 50), solid=True)
    body = diorama.Body((10, 0, 8, 8), velocity=(0, 100), node=scene.add())
    diorama.advance(scene, [body], 1)
    assert (body.contacts.ground, body.contacts.left, body.velocity) == (floor, None, (0, 0))
    assert body.node.position == body.feet == pytest.approx((14, 50))


def test_a_body_may_enter_a_copy_of_its_scene_but_no_other():
    scene = room()
    walker = diorama.Walker((90, 96), ignore=scene.find("walls"), velocity=(-100, 0))
    with pytest.raises(ValueError, match="another scene"):
        diorama.move(room(), walker, 1)
    twin = scene.copy()
    diorama.move(twin, walker, 1)
    assert (walker.position.x, walker.ignore) == (pytest.approx(-10), twin.find("walls"))


def test_a_route_goes_through_a_door_unless_it_is_locked():
    scene, movers, walker = room(), diorama.Movers(), diorama.Walker((90, 160))
    assert diorama.find_route(scene, walker, (288, 160), locked=lambda door: door.cell == (3, 1)) is None
    route = diorama.find_route(scene, walker, (288, 160))
    for _ in range(200):
        if diorama.steer(route, walker, 100, 0.05) and route.points[0].door:
            movers.open(scene, route.points[0].door)
        diorama.advance(scene, movers, [walker], 0.05)
    assert walker.position == pytest.approx((288, 160))


def test_a_callback_may_raise_but_not_change_the_scene():
    scene, walker = room(), diorama.Walker((90, 160))
    with pytest.raises(ZeroDivisionError):
        diorama.find_route(scene, walker, (288, 160), locked=lambda door: 1 / 0)
    with pytest.raises(RuntimeError, match="cannot change"):
        diorama.find_route(scene, walker, (288, 160), locked=lambda door: door.node.remove())
    scene.find("walls").remove()
