import importlib
import re
import shutil
import subprocess
import sys

import gymnasium
import numpy as np
import pygame
import pytest
from gymnasium.utils.env_checker import check_env
from support import FREEDOOM, ROOT, needs_freedoom

import diorama

EXAMPLES = ROOT / "examples/python"


@pytest.fixture
def example(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    return importlib.import_module


@needs_freedoom
def test_the_manuals_code_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / FREEDOOM.name).symlink_to(FREEDOOM)
    for page in (ROOT / "docs/python.md", ROOT / "README.md"):
        blocks = re.findall(r"^```python\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
        assert blocks
        exec(compile("".join(blocks), page, "exec"), {})


def test_thumbnails_are_drawn_past_a_broken_map(tmp_path):
    shutil.copytree(ROOT / "examples/games", tmp_path / "maps")
    (tmp_path / "maps/broken.tmx").write_text("<map")
    done = subprocess.run(
        [sys.executable, EXAMPLES / "thumbnails.py", "maps", "out"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (1, "4 of 5 maps drawn\n")
    assert "broken.tmx:1:" in done.stderr
    for name in ("maze/level.tmx", "platformer/level.tmx", "platformer/caves.ldtk", "tower/level.tmx"):
        pixels = diorama.load_texture(tmp_path / f"out/{name}.png").pixels()
        assert pixels.shape == (200, 320, 4) and len(np.unique(pixels)) > 20


def test_the_maze_passes_gymnasiums_checker(example):
    example("maze_env")
    check_env(gymnasium.make("DioramaMaze-v0", render_mode="rgb_array").unwrapped)


def test_the_maze_can_be_solved_and_its_gold_seen(example):
    maze = example("maze_env")
    env = maze.MazeEnv()
    env.reset(seed=3)
    seen = 0
    for _ in range(1000):
        _, reward, found, _, info = env.step(maze.expert_action(env))
        seen += info["gold_pixels"]
        if found:
            break
    assert reward == 1 and seen > 0


def test_the_fox_runs_and_jumps(example):
    module = example("tiled_pygame")
    game = module.Game(module.PLATFORMER / "level.tmx")
    for _ in range(20):
        game.step(1, False, 1 / 60, (1280, 720))
    assert game.body.contacts.ground.name == "ground"
    assert game.fox.position.x == pytest.approx(game.start.x + module.SPEED / 3)
    game.step(0, True, 1 / 60, (1280, 720))
    assert game.body.contacts.ground is None


def test_the_level_reaches_pygames_window(example, monkeypatch):
    shown = []

    def flip():
        shown.append(pygame.surfarray.array3d(pygame.display.get_surface()))
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    monkeypatch.setattr(pygame.display, "flip", flip)
    monkeypatch.setattr(sys, "argv", ["tiled_pygame.py"])
    example("tiled_pygame").main()
    assert len(shown) == 1 and len(np.unique(shown[0])) > 100
