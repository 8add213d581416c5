"""A program that draws from Python."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from python_support import BLACK, BLUE, GREEN, RED, WHITE, picture, room, texture

import diorama

SIZE = (32, 32)


@pytest.mark.parametrize("simd", ["best", "none", "sse4", "avx2", "avx512"])
def test_a_renderers_options_change_no_pixel(simd):
    scene, _ = room()
    renderer = diorama.Renderer(threads=2, simd=simd)
    assert renderer.threads == 2
    assert np.array_equal(renderer.draw(scene=scene, camera=scene.camera, size=SIZE), picture(scene))


def test_a_frame_over_the_limit_is_refused():
    scene, _ = room()
    with pytest.raises(diorama.Error) as caught:
        diorama.Renderer(limits=diorama.Limits(frame_pixels=100)).draw(scene, scene.camera, SIZE)
    assert caught.value.code == "over_limit"


def test_out_is_filled_in_place():
    (scene, _), renderer = room(), diorama.Renderer()
    flat, large = bytearray(32 * 32 * 4), np.zeros((40, 40, 4), np.uint8)
    assert renderer.draw(scene, scene.camera, SIZE, out=flat) is flat
    renderer.draw(scene, scene.camera, out=large[4:36, 4:36])
    assert flat == large[4:36, 4:36].tobytes() == picture(scene).tobytes()
    assert not large[:4].any()


def test_a_pygame_surface_is_drawn_on():
    surface = pytest.importorskip("pygame").Surface(SIZE, depth=32)
    scene, _ = room()
    diorama.Renderer().draw(scene, scene.camera, out=surface)
    assert [tuple(surface.get_at((16, y))) for y in (0, 16, 31)] == [BLUE, RED, GREEN]


def test_depth_and_ids_say_what_each_pixel_shows():
    scene, renderer = diorama.Scene(), diorama.Renderer()
    node = scene.add(diorama.Rectangle((8, 8)), depth=2)
    depth, ids = np.empty(SIZE, np.float32), np.empty(SIZE, np.uint32)
    renderer.draw(scene, scene.camera, SIZE, depth=depth, ids=ids)
    assert (depth[17, 17], ids[17, 17], depth[0, 0], ids[0, 0]) == (2, node.slot, np.inf, 0)


def test_the_options_of_a_frame_and_of_a_batch():
    scene, renderer, camera = diorama.Scene(), diorama.Renderer(), diorama.SideCamera()
    scene.add(diorama.Sprite(texture(BLACK, WHITE)), scale=8)
    scene.add(diorama.Rectangle((2, 2), color=RED), screen=True)

    sharp = renderer.draw(scene, camera, SIZE, filter="nearest")
    assert (tuple(sharp[16, 16]), tuple(sharp[0, 0])) == (WHITE, RED)
    soft = renderer.draw(scene, camera, SIZE, filter="linear", background=BLUE, hud=False)
    assert 0 < soft[16, 16, 0] < 255 and tuple(soft[0, 0]) == BLUE
    batch = renderer.draw_many(
        scene=scene, cameras=[camera] * 2, size=SIZE, filter="linear", background=BLUE, hud=False
    )
    assert np.array_equal(batch, [soft, soft])

    under = np.full((2, 32, 32, 4), GREEN, np.uint8)
    renderer.draw(scene, camera, out=under[0], overlay=True)
    renderer.draw_many(scene, [camera], out=under[1:], overlay=True)
    for frame in under:
        assert (tuple(frame[16, 16]), tuple(frame[31, 31])) == (WHITE, GREEN)


def test_alpha_is_straight():
    scene = diorama.Scene()
    scene.add(diorama.Rectangle((8, 8), color=(255, 0, 0, 128)))
    frame = diorama.Renderer().draw(scene, scene.camera, SIZE, background="#00000000")
    assert (tuple(frame[16, 16]), frame[0, 0, 3]) == ((255, 0, 0, 128), 0)


def test_threads_share_a_scene_and_a_renderer():
    (scene, _), renderer = room(), diorama.Renderer()
    with ThreadPoolExecutor(3) as pool:
        frames = list(pool.map(lambda _: renderer.draw(scene, scene.camera, SIZE), range(6)))
    assert np.array_equal(frames, [picture(scene)] * 6)
