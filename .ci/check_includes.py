"""Checks that includes point one way: each part of the project uses only the parts listed for it here."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# What each folder of src/ may use, directly or through the folders it names.
USES: dict[str, list[str]] = {
    "platform": [],
    "core": ["platform"],
    "game": ["core"],
    "scene": ["core"],
    "audio": ["scene"],
    "raster": ["core"],
    "trace": ["scene"],
    "query": ["trace"],
    "side": ["scene", "raster"],
    "raycast": ["trace", "raster"],
    "render": ["side", "raycast"],
    "formats": ["audio", "query"],
}

# The part whose interface each header of include/diorama is.
PUBLIC_HEADERS: dict[str, str] = {
    "core": "color geometry image limits result texture value",
    "scene": "animation art camera drawables emitter environment font grid light mover node scene scene_stamp sectors "
    "shape tile_layer",
    "trace": "ray_cast walker",
    "query": "advance collision doors follow movers pick route side_ray",
    "render": "renderer",
    "formats": "file_source levels load save saved_game sound_file",
    "audio": "mixer sound",
    "game": "game",
    "library": "diorama",
    "window": "input window",
}

# Libraries that belong to one part, by how their includes start.
CONFINED = {"hwy/": "raster", "SDL": "window", "emscripten/bind.h": "web", "nanobind/": "python"}

# What only the platform folder may name.
SYSTEM = re.compile(
    r"\b(_WIN32|__linux__|__APPLE__|__EMSCRIPTEN__)\b|<(sys/.*|(windows|unistd|fcntl|dlfcn|emscripten)\.h|csignal)>"
)

# Beside the public API, these may use only the folders given.
CLIENTS: dict[str, list[str]] = {
    "window": ["platform"],
    "app": ["platform"],
    "web": ["app"],
    "examples": [],
    "python": ["scene", "core"],
}

OWNER = {f"diorama/{name}.hpp": part for part, names in PUBLIC_HEADERS.items() for name in names.split()}
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')


def reach(part: str) -> set[str]:
    """The parts whose public headers `part` may include."""
    if part in USES:
        return {part}.union(*map(reach, USES[part]))
    return {*USES, "library"} if part == "library" else {*USES, "library", "window"}


def part_of(file: Path) -> str:
    top, folder = file.relative_to(ROOT).parts[:2]
    if top == "include":
        return OWNER.get(f"diorama/{file.name}", "")
    return folder if top == "src" else top


def objection(file: Path, name: str, quoted: bool) -> str | None:
    part = part_of(file)
    if name in OWNER:
        return None if OWNER[name] in reach(part) else f"{part} may not use {OWNER[name]}"
    if file.is_relative_to(ROOT / "include"):
        return "a public header includes only public and standard headers" if re.search(r"[./]", name) else None
    if not quoted:
        home = next((home for start, home in CONFINED.items() if name.startswith(start)), part)
        return None if home == part else f"only {home} may use that library"
    places = (folder / name for folder in (file.parent, ROOT / ("app" if part == "web" else "src")))
    found = next((path.resolve() for path in places if path.is_file()), file)
    used = part_of(found) if found.is_relative_to(ROOT) else "a file outside the project"
    if used == part or used in (reach(part) if part in USES else CLIENTS[part]):
        return None
    return f"{part} may not use {used}" if part in USES else f"{part} may use only the public API"


def problems(file: Path) -> Iterator[str]:
    name = file.relative_to(ROOT)
    if part_of(file) not in {*USES, *PUBLIC_HEADERS, *CLIENTS}:
        yield f"{name}: say in {Path(__file__).name} which part this belongs to"
        return
    for number, line in enumerate(file.read_text().splitlines(), 1):
        if (include := INCLUDE.match(line)) and (cause := objection(file, include[2], include[1] == '"')):
            yield f"{name}:{number}: {include[2]}: {cause}"
        if (system := SYSTEM.search(line)) and part_of(file) != "platform":
            yield f"{name}:{number}: {system[0]}: only src/platform may name an operating system"


def main() -> int:
    tops = ("include", "src", "app", "web", "examples", "python")
    files = sorted(file for top in tops for file in (ROOT / top).rglob("*.[ch]pp"))
    found = [problem for file in files for problem in problems(file)]
    print("\n".join(found) or f"The includes of {len(files)} files point the right way.")
    return 1 if found or not files else 0


if __name__ == "__main__":
    sys.exit(main())
