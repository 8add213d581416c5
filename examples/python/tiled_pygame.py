"""Run and jump through a Tiled level in pygame's window: python tiled_pygame.py [MAP].

The arrows run and the space bar jumps. A map of your own needs a layer with the property `solid`, and an object named
`start`.
"""

import sys
from pathlib import Path

import pygame

import diorama

PLATFORMER = Path(__file__).resolve().parent.parent / "games" / "platformer"
SPEED, JUMP, GRAVITY = 400, 1000, 2400


class Game:
    def __init__(self, level: Path) -> None:
        self.scene = diorama.load(level)
        start = self.scene.find("start")
        self.start = start.world.origin if start else self.scene.camera.position
        self.limits = canvas.area if (canvas := self.scene.settings.canvas) else None
        self.camera = diorama.SideCamera(position=self.start)

        sheet = diorama.load_texture(PLATFORMER / "art" / "fox.png")
        poses = [
            diorama.NamedAnimation(name, clips=[diorama.Clip(diorama.Art.from_sheet(sheet, (112, 72), 0.08, cells))])
            for name, cells in {"stand": range(6), "run": range(6, 14)}.items()
        ]
        self.fox = self.scene.add(diorama.Sprite(None, anchor=(0.5, 1)), animations=poses, order=100)
        self.body = self.new_body()

    def new_body(self) -> diorama.Body:
        return diorama.Body((self.start.x - 20, self.start.y - 56, 40, 56), node=self.fox)

    def step(self, run: int, jump: bool, seconds: float, size: tuple[int, int]) -> None:
        fall = -JUMP if jump and self.body.contacts.ground else self.body.velocity.y + GRAVITY * seconds
        self.body.velocity = (run * SPEED, fall)
        if run:
            self.fox.scale = (run, 1)
        if self.fox.playing != (pose := "run" if run else "stand"):
            self.fox.play(pose)
        diorama.advance(self.scene, [self.body], seconds)
        if self.limits and self.body.box.y > self.limits.bottom:
            self.body = self.new_body()
        self.camera = diorama.follow(self.camera, size, self.body.box.center, seconds, limits=self.limits)


def main() -> None:
    try:
        game = Game(Path(sys.argv[1]) if len(sys.argv) > 1 else PLATFORMER / "level.tmx")
    except diorama.Error as error:
        sys.exit(str(error))
    pygame.display.init()
    pygame.display.set_caption("Diorama in pygame")
    screen = pygame.display.set_mode((1280, 720), pygame.RESIZABLE, depth=32)
    renderer, clock = diorama.Renderer(), pygame.time.Clock()
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        keys = pygame.key.get_pressed()
        if keys[pygame.K_ESCAPE]:
            break
        seconds = min(clock.tick(60) / 1000, 0.05)
        game.step(keys[pygame.K_RIGHT] - keys[pygame.K_LEFT], keys[pygame.K_SPACE], seconds, screen.get_size())
        renderer.draw(game.scene, game.camera, out=screen)
        pygame.display.flip()
    pygame.quit()


if __name__ == "__main__":
    main()
