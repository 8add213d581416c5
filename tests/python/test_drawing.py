import os
import warnings
from pathlib import Path

import numpy as np
import pygame
import pytest
from support import FREEDOOM, ROOT, buffers, command, needs_freedoom, room

import diorama

SIZE = (70, 44)


@pytest.fixture
def scene():
    return room()


@pytest.fixture
def expected(scene):
    return diorama.Renderer().draw(scene, scene.camera, SIZE)


def test_the_package_is_the_installed_one():
    assert not Path(diorama.__file__).is_relative_to(ROOT)
    assert (Path(diorama.__file__).parent / "py.typed").exists()


def assert_as_the_command_draws(file, folder, flags=(), **options):
    with warnings.catch_warnings(action="ignore", category=diorama.LoadWarning):
        scene = diorama.load(file, **options)
    scene.update(0.75)
    for filter in ("nearest", "linear"):
        ours = buffers(200, 320)
        frame = diorama.Renderer().draw(scene, scene.camera, size=(320, 200), filter=filter, **ours)
        assert (frame.shape, frame.dtype) == ((200, 320, 4), np.uint8)
        outputs = ["--depth-buffer", folder / "depth.npy", "--id-buffer", folder / "ids.npy", "-o", "-"]
        assert frame.tobytes() == command(
            "render", file, "--size=320x200", "--time=0.75", "--filter", filter, *flags, *outputs
        )
        for name, array in ours.items():
            assert np.array_equal(array, np.load(folder / f"{name}.npy"))


@pytest.mark.parametrize(
    "file",
    [
        "examples/scenes/vehicle.json",
        "examples/scenes/rooms.json",
        "examples/games/platformer/level.tmx",
        "examples/games/platformer/caves.ldtk",
    ],
)
def test_frames_are_the_commands_bytes(file, tmp_path):
    assert_as_the_command_draws(ROOT / file, tmp_path)


def test_a_raised_map_is_the_commands_bytes(tmp_path):
    file = ROOT / "examples/games/maze/level.tmx"
    assert_as_the_command_draws(file, tmp_path, ["--view", "first-person"], view="first_person")


@needs_freedoom
def test_freedoom_is_the_commands_bytes(tmp_path):
    assert_as_the_command_draws(FREEDOOM, tmp_path, ["--level", "MAP07"], level="MAP07")


@pytest.mark.skipif("DIORAMA_CORPUS" not in os.environ, reason="DIORAMA_CORPUS is not set")
def test_real_maps_are_the_commands_bytes(tmp_path):
    maps = sorted(Path(os.environ["DIORAMA_CORPUS"], "corpus/tiled/tiled-examples").rglob("*.tmx"))
    assert maps
    for file in maps:
        assert_as_the_command_draws(file, tmp_path)


def test_alpha_is_straight_as_the_commands_is():
    file = ROOT / "examples/scenes/vehicle.json"
    scene = diorama.load(file)
    camera = scene.camera.replace(zoom=0.05)
    frame = diorama.Renderer().draw(scene, camera, SIZE, background="#ff000080")
    assert (frame == (255, 0, 0, 128)).all(axis=-1).any()
    assert frame.tobytes() == command(
        "render", file, "--size=70x44", "--zoom=0.05", "--background=#ff000080", "-o", "-"
    )


def test_depth_and_ids_are_what_pick_finds(scene):
    scene.camera = scene.camera.replace(position=(90.3, 95.1), angle=3)  # So that no pixel is exactly on an edge.
    drawn = buffers(44, 70)
    diorama.Renderer().draw(scene, scene.camera, SIZE, **drawn)
    assert {scene.find_slot(slot) for slot in np.unique(drawn["ids"])} == {None, *scene.walk()}
    for y, x in np.ndindex(44, 70):
        picked = diorama.pick(scene, scene.camera, SIZE, (x, y))
        assert scene.find_slot(drawn["ids"][y, x]) == picked.node
        assert drawn["depth"][y, x] == pytest.approx(picked.distance, rel=1e-5)


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("size", [SIZE, (1, 1), (5, 1), (1, 5)])
def test_a_batch_holds_each_frame(scene, threads, size):
    cameras = [scene.camera.replace(angle=angle) for angle in range(0, 360, 24)] + [diorama.SideCamera()]
    renderer, many = diorama.Renderer(threads), buffers(16, size[1], size[0])
    frames = renderer.draw_many(scene, iter(cameras), size, **many)
    for i, camera in enumerate(cameras):
        one = buffers(size[1], size[0])
        assert np.array_equal(frames[i], renderer.draw(scene, camera, size, **one))
        assert all(np.array_equal(many[name][i], one[name]) for name in one)


def test_an_empty_batch_is_an_empty_array(scene):
    assert diorama.Renderer().draw_many(scene, [], SIZE).shape == (0, 44, 70, 4)


def test_it_fills_part_of_an_array_and_nothing_else(scene, expected):
    sheet = np.zeros((60, 100, 4), np.uint8)
    part = sheet[10:54, 20:90]
    assert diorama.Renderer().draw(scene, scene.camera, out=part) is part
    assert np.array_equal(part, expected)
    part[:] = 0
    assert not sheet.any()
    diorama.Renderer().draw(scene, scene.camera, out=part[::-1])
    assert np.array_equal(part, expected[::-1])


def test_it_fills_a_flat_buffer(scene, expected):
    flat = bytearray(expected.size)
    diorama.Renderer().draw(scene, scene.camera, SIZE, out=flat)
    assert flat == expected.tobytes()
    flat.clear()  # Nothing holds it any longer.


@pytest.mark.parametrize(
    "masks", [(0xFF, 0xFF00, 0xFF0000, 0xFF000000), (0xFF0000, 0xFF00, 0xFF, 0xFF000000), (0xFF0000, 0xFF00, 0xFF, 0)]
)
def test_it_fills_a_pygame_surface(scene, expected, masks):
    whole = pygame.Surface((90, 50), pygame.SRCALPHA if masks[3] else 0, 32, masks)
    surface = whole.subsurface((3, 2, *SIZE))
    assert diorama.Renderer().draw(scene, scene.camera, out=surface) is surface
    assert np.array_equal(pygame.surfarray.array3d(surface).swapaxes(0, 1), expected[..., :3])
    assert whole.get_at((2, 2))[:3] == (0, 0, 0)
    assert not surface.get_locked()


def test_an_overlay_mixes_with_straight_alpha():
    scene = diorama.Scene()
    scene.add(diorama.Rectangle((1, 1), color="#ff000080"), screen=True)
    frame = np.array([[[0, 0, 255, 255], [200, 100, 50, 3]]], np.uint8)
    diorama.Renderer().draw(scene, scene.camera, out=frame, overlay=True)
    assert frame.tolist() == [[[128, 0, 127, 255], [200, 100, 50, 3]]]


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({}, TypeError, "size must be"),
        ({"size": (0, 4)}, ValueError, "at least"),
        ({"size": (4.5, 4)}, TypeError, "whole pixels"),
        ({"size": (5_000_000, 1)}, diorama.Error, "past the limit"),
        ({"size": SIZE, "filter": "cubic"}, ValueError, "filter must be one of"),
        ({"size": SIZE, "background": "red"}, ValueError, "background must be '#rrggbb'"),
        ({"out": [1, 2]}, TypeError, "not list"),
        ({"out": bytes(16), "size": (2, 2)}, ValueError, "read-only"),
        ({"out": bytearray(16)}, ValueError, "come with a size"),
        ({"out": bytearray(15), "size": (2, 2)}, ValueError, "shape"),
        ({"out": np.zeros((4, 4, 3), np.uint8)}, ValueError, "shape"),
        ({"out": np.zeros((0, 4, 4), np.uint8)}, diorama.Error, "at least"),
        ({"out": np.zeros((4, 4, 4), np.float32)}, TypeError, "uint8"),
        ({"out": np.zeros((4, 8, 4), np.uint8)[:, ::2]}, ValueError, "side by side"),
        ({"out": np.zeros((4, 4, 4), np.uint8)[..., ::-1]}, ValueError, "side by side"),
        ({"out": np.zeros(65, np.uint8)[1:], "size": (4, 4)}, ValueError, "multiple of 4"),
        ({"out": pygame.Surface((4, 4), depth=24)}, ValueError, "32 bits"),
        ({"out": pygame.Surface((4, 4), depth=32), "size": (5, 5)}, ValueError, "surface's is"),
        ({"size": (3, 2), "depth": np.zeros((3, 2), np.float32)}, ValueError, r"shape \(2, 3\)"),
        ({"size": (3, 2), "depth": np.zeros((2, 3))}, TypeError, "float32"),
        ({"size": (3, 2), "depth": True}, TypeError, "depth must be an array"),
        ({"size": (3, 2), "ids": np.zeros((2, 3), ">u4")}, TypeError, "uint32"),
        ({"size": (3, 2), "ids": np.zeros((3, 2), np.uint32).T}, ValueError, "contiguous"),
    ],
)
def test_a_wrong_argument_is_named(scene, arguments, error, cause):
    with pytest.raises(error, match=cause):
        diorama.Renderer().draw(scene, scene.camera, **arguments)


def test_a_wrong_batch_is_named(scene):
    renderer, cameras = diorama.Renderer(), [scene.camera] * 2
    with pytest.raises(TypeError, match="not NoneType"):
        renderer.draw_many(scene, [scene.camera, None], SIZE)
    with pytest.raises(ValueError, match=r"\(2, height, width, 4\)"):
        renderer.draw_many(scene, cameras, out=np.zeros((3, 4, 4, 4), np.uint8))
    with pytest.raises(ValueError, match="follow one another"):
        renderer.draw_many(scene, cameras, out=np.zeros((2, 5, 4, 4), np.uint8)[:, :4])
