"""A first-person maze for Gymnasium: find the gold. Run it to watch an agent that follows Diorama's own route."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

import diorama

UNIT, SIDE, FARTHEST = 64, 84, 1024.0
FORWARD, LEFT, RIGHT = range(3)
STRIDE, TURN = 16, 15

Observation = dict[str, NDArray[Any]]


def dig(rooms: int, random: np.random.Generator) -> list[str]:
    """A maze with one way between any two rooms, as rows of '#' and '.'."""
    side = 2 * rooms + 1
    cells = [["#"] * side for _ in range(side)]
    trail = [(1, 1)]
    while trail:
        x, y = trail[-1]
        cells[y][x] = "."
        around = [(x - 2, y), (x + 2, y), (x, y - 2), (x, y + 2)]
        ways = [(i, j) for i, j in around if 0 < i < side and 0 < j < side and cells[j][i] == "#"]
        if not ways:
            trail.pop()
            continue
        i, j = ways[random.integers(len(ways))]
        cells[(y + j) // 2][(x + i) // 2] = "."
        trail.append((i, j))
    return ["".join(row) for row in cells]


def bricks() -> diorama.Texture:
    y, x = np.mgrid[:32, :32]
    mortar = (y % 8 == 0) | ((x + y // 8 % 2 * 8) % 16 == 0)
    return diorama.Texture(np.where(mortar[..., None], (190, 180, 170), (160, 70, 50)).astype(np.uint8))


class MazeEnv(gymnasium.Env[Observation, np.int64]):
    """It sees colour and depth, and may step forward or turn. Each reset digs a new maze."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 15}

    def __init__(self, rooms: int = 4, render_mode: str | None = None) -> None:
        self.rooms = rooms
        self.render_mode = render_mode
        self.action_space = spaces.Discrete(3)
        self.observation_space = spaces.Dict(
            color=spaces.Box(0, 255, (SIDE, SIDE, 3), np.uint8),
            depth=spaces.Box(0, FARTHEST, (SIDE, SIDE), np.float32),
        )
        self.renderer = diorama.Renderer(threads=1)
        self.wall = diorama.Cell(wall=bricks())

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.scene = diorama.Scene()
        self.scene.settings.environment = diorama.Environment(
            unit=UNIT, floor="#505050", ceiling="#a0b0c0", shade=0.7, fog=diorama.Fog(end=FARTHEST)
        )
        self.scene.add(diorama.Grid(dig(self.rooms, self.np_random), {"#": self.wall}))
        far_corner = diorama.Vec2(UNIT, UNIT) * (2 * self.rooms - 0.5)
        self.gold = self.scene.add(diorama.Rectangle((20, 28), color="#ffd020", anchor=(0.5, 1)), position=far_corner)
        self.walker = diorama.Walker((1.5 * UNIT, 1.5 * UNIT), radius=12)
        self.angle = 90.0 * self.np_random.integers(4)
        return self.observe()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        self.angle += TURN * (int(action == RIGHT) - int(action == LEFT))
        self.walker.velocity = diorama.direction(self.angle) * (STRIDE if action == FORWARD else 0)
        diorama.move(self.scene, self.walker, seconds=1)
        found = (self.gold.position - self.walker.position).length() < UNIT / 2
        observation, info = self.observe()
        return observation, 1.0 if found else -0.001, found, False, info

    def render(self) -> Any:
        if self.render_mode != "rgb_array":
            return None
        return self.renderer.draw(self.scene, self.camera(), (480, 360))[..., :3].copy()

    def camera(self) -> diorama.FirstPersonCamera:
        return diorama.FirstPersonCamera(position=self.walker.position, angle=self.angle, fov=80)

    def observe(self) -> tuple[Observation, dict[str, Any]]:
        depth, ids = np.empty((SIDE, SIDE), np.float32), np.empty((SIDE, SIDE), np.uint32)
        frame = self.renderer.draw(self.scene, self.camera(), (SIDE, SIDE), depth=depth, ids=ids)
        observation = {"color": frame[..., :3].copy(), "depth": np.minimum(depth, FARTHEST)}
        return observation, {"gold_pixels": int(np.count_nonzero(ids == self.gold.slot))}


gymnasium.register("DioramaMaze-v0", f"{__name__}:MazeEnv", max_episode_steps=1000)


def expert_action(maze: MazeEnv) -> int:
    """Turns toward the next corner of the shortest way to the gold, or steps toward it."""
    route = diorama.find_route(maze.scene, maze.walker, maze.gold.position)
    assert route is not None
    offsets = [point.position - maze.walker.position for point in route.points]
    way = next((offset for offset in offsets if offset.length() > STRIDE), offsets[-1])
    error = (diorama.heading(way) - maze.angle + 180) % 360 - 180
    return FORWARD if abs(error) <= TURN / 2 else RIGHT if error > 0 else LEFT


def main() -> None:
    env = gymnasium.make("DioramaMaze-v0", render_mode="human")
    maze = env.unwrapped
    assert isinstance(maze, MazeEnv)
    env.reset()
    ended = False
    while not ended:
        _, _, found, out_of_time, _ = env.step(expert_action(maze))
        ended = found or out_of_time
    env.close()


if __name__ == "__main__":
    main()
