"""Misuse must raise or be harmless. Each test runs in an interpreter of its own."""

import pytest
from support import run_apart

DRAWING = """
scene, renderer = room(), diorama.Renderer(2)
cameras = [scene.camera] * 200
def keep_at(task, until):
    def work():
        while not until():
            task()
            time.sleep(0.001)
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread
"""


def test_an_edit_during_a_draw_raises():
    run_apart(
        DRAWING
        + """
refused = added = 0
thread = keep_at(lambda: renderer.draw_many(scene, cameras, (64, 64)), lambda: refused > 100 and added > 100)
while thread.is_alive():
    try:
        scene.add(diorama.Grid(["#"], {"#": diorama.Cell(wall=noise())})).remove()
        added += 1
    except RuntimeError:
        refused += 1
    assert diorama.cast_ray(scene, (90, 96), 180).cell == (0, 1)
"""
    )


def test_threads_share_a_scene_and_a_renderer():
    run_apart(
        DRAWING
        + """
from concurrent.futures import ThreadPoolExecutor
expected = renderer.draw(scene, scene.camera, (400, 300))
frames = ThreadPoolExecutor(4).map(lambda _: renderer.draw(scene, scene.camera, (400, 300)), range(200))
assert all(np.array_equal(frame, expected) for frame in frames)
"""
    )


def test_a_buffer_cannot_be_freed_during_a_draw():
    run_apart(
        DRAWING
        + """
import mmap
size = 200 * 128 * 128 * 4
kinds = [
    (lambda: np.empty(size, np.uint8), lambda out: out.resize(4, refcheck=False)),
    (lambda: np.empty(size + 4, np.uint8)[4:], lambda out: out.base.resize(4, refcheck=False)),
    (lambda: bytearray(size), bytearray.clear),
    (lambda: mmap.mmap(-1, size), mmap.mmap.close),
    (lambda: np.ndarray(size, np.uint8, mmap.mmap(-1, size)), lambda out: out.base.close()),
]
def is_drawing():
    try:
        scene.root.name = ""
    except RuntimeError:
        return True
import sys
sys.setswitchinterval(60)  # So that the draw cannot return between the look and the attempt.
for make, free in kinds:
    out = make()
    thread = threading.Thread(target=lambda: renderer.draw_many(scene, cameras, (128, 128), out=out))
    thread.start()
    while not is_drawing():
        time.sleep(0)
    try:
        free(out)
    except (ValueError, BufferError):
        thread.join()
    else:
        raise AssertionError("it was freed")
"""
    )


def test_a_closed_display_raises():
    run_apart("""
        import pygame
        pygame.display.init()
        screen, scene = pygame.display.set_mode((64, 64), depth=32), room()
        pygame.display.quit()
        with pytest.raises(pygame.error):
            diorama.Renderer().draw(scene, scene.camera, out=screen)
    """)


@pytest.mark.parametrize(
    "work",
    [
        "renderer.draw_many(scene, cameras, (64, 64))",
        "diorama.load(ROOT / 'examples/scenes/rooms.json')",
        "diorama.find_route(scene, diorama.Walker((90, 160)), (288, 160), locked=lambda _: time.sleep(0.001))",
    ],
)
def test_a_program_may_end_while_a_thread_works(work):
    run_apart(DRAWING + f"for _ in range(4):\n    keep_at(lambda: {work}, bool)\ntime.sleep(0.2)")


def test_a_fork_may_draw_and_edit():
    run_apart(
        DRAWING
        + """
expected = renderer.draw(scene, scene.camera, (400, 300))
keep_at(lambda: renderer.draw_many(scene, cameras, (64, 64)), bool)
for _ in range(10):
    time.sleep(0.01)
    if (child := os.fork()) == 0:
        scene.add()
        same = np.array_equal(renderer.draw(scene, scene.camera, (400, 300)), expected)
        del renderer
        os._exit(0 if same else 1)
    assert os.waitpid(child, 0)[1] == 0
"""
    )


def test_a_conversion_may_change_what_is_being_converted():
    run_apart("""
        scene = room()
        class Meddler:
            def __init__(self, meddle):
                self.meddle = meddle
            def __float__(self):
                self.meddle()
                return 1.0
        post = scene.find("post")
        with pytest.raises(ReferenceError):
            post.position = (Meddler(post.remove), 0)
        points = [(1.5, 2.5 + i) for i in range(100)]
        points[0] = (Meddler(points.clear), 0)
        assert len(diorama.Shape(points=points).points) == 100
    """)


def test_no_argument_crashes_any_function():
    """Each call is a good one, with one argument after another replaced by something odd."""
    calls = run_apart("""
        import contextlib, math, tempfile, warnings
        warnings.simplefilter("ignore")
        os.chdir(tempfile.mkdtemp())
        numbers = [0, -1, 2**31 - 1, -(2**31), 2**64, 1e300, -1e300, 1e-300, math.inf, math.nan]
        classes = [kind for kind in vars(diorama._core).values() if isinstance(kind, type)]
        odd = [None, "", "\\0", b"x", [], [None], {}, object(), np.zeros((2, 2)), *numbers]
        odd += [(n, n) for n in numbers] + [(n,) * 4 for n in numbers] + [kind.__new__(kind) for kind in classes]

        def good_calls():
            scene, side, size = room(), diorama.SideCamera(), (32, 20)
            post, grid, eye = scene.find("post"), scene.find("walls").drawable, scene.camera
            walker, body = diorama.Walker((90, 96), velocity=(9, 1)), diorama.Body((0, 0, 8, 8), velocity=(1, 9))
            movers, door = diorama.Movers(), diorama.LevelPart(scene.find("walls"), (3, 1))
            tiles = diorama.TileLayer(diorama.Lattice((16, 16)), [diorama.Tile(image=noise())])
            tiles[0, 1] = 1
            tiles = scene.add(tiles, solid=True).drawable
            d = diorama
            return scene, [
                (d.pick, scene, eye, size, (3, 3)), (d.pick, scene, side, size, (3, 3)),
                (d.cast_ray, scene, (90, 96), 0), (d.line_of_sight, scene, (90, 96), (99, 99)),
                (d.cast_side_ray, scene, (0, 0), (9, 40)), (d.overlaps, scene, (0, 0, 99, 99)),
                (d.slide, scene, (90, 96), 8, (5, 5)), (d.storey_at, scene, (90, 96), 0),
                (d.project, scene, eye, size, (5, 5), 0), (d.project, side, size, (5, 5)),
                (d.follow, side, size, (5, 5), 1), (d.frame_targets, side, size, [(5, 5)], 1), (d.shake, side, 1, 1),
                (d.move, scene, walker, 1), (d.move, scene, body, 1), (d.usable_part, scene, walker, 0, 2),
                (d.advance, scene, [body], 1), (d.advance, scene, movers, [walker], 1),
                (d.find_route, scene, walker, (288, 160)), (d.find_route, scene, body, (9, 60)),
                (movers.use, scene, door, (0, 0)), (lambda *part: movers.use(scene, part, (0, 0)), *door),
                (scene.update, 1), (scene.find_slot, 1), (scene.clone, post, post), (post.reparent, scene.root),
                (grid.__setitem__, (1, 1), d.Cell()),
                (lambda open, height: grid.__setitem__((3, 1), grid[3, 1].replace(open=open, height=height)), 1, 9),
                (tiles.__setitem__, (0, 0), 1), (tiles.cells, (0, 0, 9, 9)), (tiles.set_repeat, "xy", (0, 0, 2, 2)),
                (d.Grid, (2, 2)), (d.Grid, ["#"], {}), (d.Art.from_sheet, noise(), (4, 4), 1, [0]),
                (noise().crop, (0, 0, 4, 4)), (d.Art.clip, [d.Frame(noise())]), (d.Art.directional, [noise()]),
                (d.save_png, np.zeros((2, 2, 3), np.uint8), "a.png"), (d.load, "a.json", 0),
                *[(setattr, one, name, 0) for one in (post, scene.settings, walker, body)
                  for name, member in vars(type(one)).items() if isinstance(member, property)],
                *[(lambda value, one=one, name=name: scene.add(one.replace(**{name: value}), position=(120, 96)), 0)
                  for one in (d.Sprite(noise()), d.Text("Hi"), d.Rectangle((4, 4)), d.Emitter(burst=3),
                              d.Wall((0, 0), (0, 9), noise()), d.Ground(noise(), 1, 2), d.Decal(noise()))
                  for name, member in vars(type(one)).items() if isinstance(member, property)],
            ], walker, body, movers

        renderer, calls = diorama.Renderer(1), 0
        refusals = (TypeError, ValueError, IndexError, AttributeError, RuntimeError, MemoryError, diorama.Error)
        for number in range(len(good_calls()[1])):
            scene, all_calls, walker, body, movers = good_calls()
            function, *good = all_calls[number]
            for place in [2] if function is setattr else range(len(good)):
                for value in odd:
                    calls += 1
                    with contextlib.suppress(*refusals):
                        function(*good[:place], value, *good[place + 1 :])
                        diorama.advance(scene, movers, [walker], 0.1)
                        diorama.advance(scene, [body], 0.1)
                        cameras = [diorama.SideCamera(position=(120, 96)), diorama.FirstPersonCamera(position=(90, 96))]
                        renderer.draw_many(scene, cameras, (20, 12), **buffers(2, 12, 20))
        print(calls)
    """)
    assert int(calls) > 10_000
