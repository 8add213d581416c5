"""A small picture of each map in a folder and its subfolders: python thumbnails.py MAPS OUT."""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import diorama

SUFFIXES = {".tmx", ".tmj", ".world", ".ldtk", ".wad", ".cub"}
SIZE = diorama.Size(320, 200)


def thumbnail(file: Path, out: Path) -> str | None:
    """Gives what went wrong, if anything did."""
    try:
        scene = diorama.load(file)
        camera = scene.camera
        if isinstance(camera, diorama.SideCamera):
            whole = diorama.lay_flat(scene)
            camera = whole.camera.replace(zoom=min(SIZE.width / whole.size.width, SIZE.height / whole.size.height))
        frame = diorama.Renderer(threads=1).draw(scene, camera, SIZE, filter="linear", hud=False)
        out.parent.mkdir(parents=True, exist_ok=True)
        diorama.save_png(frame, out)
    except diorama.Error as error:
        return str(error) if error.file else f"{file}: {error}"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", type=Path)
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()
    files = sorted(file for file in arguments.maps.rglob("*") if file.suffix.lower() in SUFFIXES)
    pictures = [arguments.out / f"{file.relative_to(arguments.maps)}.png" for file in files]
    with ThreadPoolExecutor() as pool:  # Loading, drawing and saving all release the GIL.
        problems = [problem for problem in pool.map(thumbnail, files, pictures) if problem]
    for problem in problems:
        print(problem, file=sys.stderr)
    print(f"{len(files) - len(problems)} of {len(files)} maps drawn")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
