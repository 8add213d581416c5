"""What the programs written against the Python package share."""

from pathlib import Path

import numpy as np

import diorama

SCENES = Path(__file__).parent / "scenes"
RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)
BLACK, WHITE, CLEAR = (0, 0, 0, 255), (255, 255, 255, 255), (0, 0, 0, 0)


def texture(*colors):
    """One row of texels."""
    return diorama.Texture(np.array([colors], np.uint8))


def art(*colors):
    return diorama.Sprite(texture(*colors)).image


def holding(make, /, **keywords):
    """What `make` makes of the keywords, each of which must come back as an attribute."""
    made = make(**keywords)
    for name, value in keywords.items():
        found = getattr(made, name)
        assert (list(found) if isinstance(value, list) else found) == value, name
    return made


def picture(scene):
    return diorama.Renderer(1).draw(scene, scene.camera, (32, 32))


def middle(scene):
    return tuple(picture(scene)[16, 16])


def room(rows=("#####", "#...#", "#####"), **cells):
    """A scene that is seen from the middle of cell (1, 1), facing east, and its grid's node."""
    scene = diorama.Scene()
    scene.settings.environment = diorama.Environment(floor=GREEN, ceiling=BLUE)
    scene.camera = diorama.FirstPersonCamera(position=(96, 96))
    legend = {"#": diorama.Cell(wall=RED), "D": diorama.Cell(door=WHITE), **cells}
    return scene, scene.add(diorama.Grid(rows, legend), name="walls")


def box(left, right):
    return [(left, 0), (right, 0), (right, 128), (left, 128)]
