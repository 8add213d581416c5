import os
import subprocess
import sys
import textwrap
from pathlib import Path

import numpy as np
import pytest

import diorama

ROOT = Path(__file__).resolve().parents[2]
FREEDOOM = Path("/usr/share/games/doom/freedoom2.wad")

needs_freedoom = pytest.mark.skipif(not FREEDOOM.exists(), reason="Debian's freedoom is not installed")


def command(*arguments):
    """What the diorama command prints."""
    if "DIORAMA_COMMAND" not in os.environ:
        pytest.skip("DIORAMA_COMMAND is not set")
    return subprocess.run([os.environ["DIORAMA_COMMAND"], *map(str, arguments)], check=True, capture_output=True).stdout


def run_apart(code):
    """For what would crash or hang the interpreter, if it went wrong."""
    prelude = "import os, threading, time, numpy as np, diorama\nfrom support import *\n"
    paths = os.pathsep.join([str(Path(__file__).parent), *sys.path])
    done = subprocess.run(
        [sys.executable, "-c", prelude + textwrap.dedent(code)],
        env={**os.environ, "PYTHONPATH": paths, "SDL_VIDEODRIVER": "dummy"},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    return done.stdout


def noise(side=16):
    return diorama.Texture(np.random.default_rng(1).integers(0, 256, (side, side, 3), np.uint8))


def room():
    """A first-person scene: a door at cell (3, 1), and a post in front of it."""
    scene = diorama.Scene()
    scene.settings.environment = diorama.Environment(floor=noise(8), ceiling="#8090a0")
    legend = {"#": diorama.Cell(wall=noise()), "D": diorama.Cell(door="#a06020")}
    scene.add(diorama.Grid(["######", "#..D.#", "#..#.#", "######"], legend), name="walls")
    scene.add(diorama.Sprite(noise(), anchor=(0.5, 1)), name="post", position=(170, 100))
    scene.camera = diorama.FirstPersonCamera(position=(90, 96))
    return scene


def buffers(*shape):
    return {"depth": np.full(shape, -1, np.float32), "ids": np.full(shape, 0xFFFFFFFF, np.uint32)}
