"""A program written against the Python package."""

import numpy as np
import pytest

import diorama


def test_a_level_is_built_saved_loaded_queried_and_drawn(tmp_path):
    built = diorama.Scene()
    built.settings.environment = diorama.Environment(floor="#404040", ceiling=(128, 128, 128))
    built.add(diorama.Grid(["####", "#..#", "####"], {"#": diorama.Cell(wall="#ff0000")}), name="walls")
    built.add(name="hero", position=(96, 96), properties={"keys": ["red"]})
    built.camera = diorama.FirstPersonCamera(position=(96, 96))
    diorama.save_scene(built, tmp_path / "level.json")

    scene = diorama.load(tmp_path / "level.json", level=0)
    hero, walls = scene.find("hero"), scene.find("walls")
    assert hero.properties == {"keys": ["red"]}

    renderer = diorama.Renderer(threads=1)
    frame = renderer.draw(scene, scene.camera, size=(64, 40))
    assert (frame.shape, frame.dtype, frame[20, 32].tolist()) == ((40, 64, 4), np.uint8, [255, 0, 0, 255])
    frames = np.empty((2, 40, 64, 4), np.uint8)
    depth, ids = np.empty((2, 40, 64), np.float32), np.empty((2, 40, 64), np.uint32)
    renderer.draw_many(scene, [scene.camera, scene.camera.replace(angle=180)], out=frames, depth=depth, ids=ids)
    assert depth[:, 20, 32].tolist() == [96, 32]
    assert scene.find_slot(ids[0, 20, 32]) == diorama.pick(scene, scene.camera, (64, 40), (32, 20)).node == walls

    assert diorama.cast_ray(scene, (96, 96), angle=0).cell == (3, 1)
    walker = diorama.Walker(hero.position, velocity=(10, 0), node=hero)
    diorama.advance(scene, diorama.Movers(), [walker], 1)
    assert hero.position == pytest.approx((106, 96))
