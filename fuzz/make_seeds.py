"""Writes the fuzzers' samples and seeds: make_seeds.py FOLDER.

The text samples are those of tests/samples; the binary ones are made here.
"""

import io
import json
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path
from typing import Any

from font_seeds import fonts
from PIL import Image

TEXT_SAMPLES = Path(__file__).resolve().parent.parent / "tests/samples"

# For each target, the files that it mutates. "A>B" mutates A and opens B.
TARGETS = {
    "scene": "scene.json room.json storeys.json effects.json",
    "saved_game": "saved_game.json",
    "tiled_xml": "map.tmx hexagons.tmx storeys.tmx tiles.tsx>map.tmx crate.tx>map.tmx",
    "tiled_json": "map.tmj tiles.tsj>map.tmj game.tiled-project>map.tmx",
    "tiled_world": "land.world patterns.world",
    "ldtk": "project.ldtk project/Second.ldtkl",
    "wolfenstein": "wolf/GAMEMAPS.WL1 wolf/MAPHEAD.WL1 wolf/VSWAP.WL1",
    "doom": "doom.wad hexen.wad udmf.wad",
    "cub3d": "maze.cub",
    "image": "sheet.xpm rgba.png palette.png color.jpg grey.jpg palette.gif 1.bmp 8.bmp 24.bmp 32.bmp runs.bmp"
    " lossy.webp lossless.webp animated.webp",
    "aseprite": "rgba.ase>clips.json indexed.ase>clips.json walk.json>clips.json",
    "font": "font.ttf>font.ttf.json font.otf>font.otf.json",
    "bmfont": "text.fnt>text.fnt.json xml.fnt>xml.fnt.json binary.fnt>binary.fnt.json",
    "wav": "u8.wav s24.wav f32.wav surround.wav",
    "vorbis": "mono.ogg stereo.ogg",
    "mp3": "mono.mp3 stereo.mp3",
}
# The harness's option bits: none; the second level; first person; placeholders and the linear filter,
# or for Ogg, checksums as they are.
OPTIONS = (0, 1, 2, 12)


def words(*numbers: int) -> bytes:
    return struct.pack(f"<{len(numbers)}H", *(number & 0xFFFF for number in numbers))


def longs(*numbers: int) -> bytes:
    return struct.pack(f"<{len(numbers)}I", *numbers)


def images() -> dict[str, bytes]:
    picture = Image.frombytes("RGBA", (6, 5), bytes(n * 37 % 256 for n in range(120)))

    def encoded(mode: str, codec: str, **options: Any) -> bytes:
        out = io.BytesIO()
        (picture if mode == "RGBA" else picture.convert("RGB").convert(mode)).save(out, codec, **options)
        return out.getvalue()

    runs = bytes([3, 1, 0, 0, 0, 2, 1, 0, 0, 3, 0, 1, 1, 0, 0, 1])
    header = longs(40, 4, 2) + words(1, 8) + longs(1, len(runs), 0, 0, 2, 0) + longs(0xFF0000, 0x00FF00)
    return {
        "rgba.png": encoded("RGBA", "PNG"),
        "palette.png": encoded("P", "PNG", transparency=0),
        "color.jpg": encoded("RGB", "JPEG", optimize=True),
        "grey.jpg": encoded("L", "JPEG", progressive=True),
        "palette.gif": encoded("P", "GIF", transparency=0, interlace=True),
        "lossy.webp": encoded("RGBA", "WEBP"),
        "lossless.webp": encoded("RGBA", "WEBP", lossless=True),
        "animated.webp": encoded("RGBA", "WEBP", save_all=True, append_images=[picture.rotate(90)]),
        "1.bmp": encoded("1", "BMP"),
        "8.bmp": encoded("P", "BMP"),
        "24.bmp": encoded("RGB", "BMP"),
        "32.bmp": encoded("RGBA", "BMP"),
        "runs.bmp": b"BM" + longs(14 + len(header) + len(runs), 0, 14 + len(header)) + header + runs,
    }


def aseprite(bits: int) -> bytes:
    def sized(body: bytes) -> bytes:
        return longs(len(body) + 4) + body

    def name(text: bytes) -> bytes:
        return words(len(text)) + text

    def layer(kind: int, level: int, blend: int) -> bytes:
        return words(0x2004, 1, kind, level, 0, 0, blend) + longs(200) + name(b"layer") + longs(0)

    def cel(on_layer: int, kind: int, data: bytes) -> bytes:
        return words(0x2005, on_layer, -1, 1) + b"\xf0" + words(kind, 0) + bytes(5) + data

    def frame(*chunks: bytes) -> bytes:
        return sized(words(0xF1FA, len(chunks), 100, 0, 0, 0) + b"".join(map(sized, chunks)))

    pixels = bytes(n * 85 % 256 if bits == 32 else n % 2 for n in range(bits))  # Eight of them.
    packed = zlib.compress(pixels)
    masks = longs(0x1FFFFFFF, 1 << 31, 1 << 30, 1 << 29) + bytes(10)
    first = frame(
        words(0x0004, 1) + bytes([0, 1, 9, 9, 9]),
        words(0x2019) + longs(2, 0, 1, 0, 0) + words(0) + longs(0xFF0000FF) + words(0) + longs(0x8000FF00),
        words(0x2023) + longs(0, 2, 2) + words(2, 2) + bytes(16) + name(b"tiles") + longs(len(packed)) + packed,
        words(0x2018, 1) + bytes(8) + words(0, 1) + b"\x02" + words(2) + bytes(10) + name(b"step"),
        layer(0, 0, 0),
        layer(1, 0, 0),
        layer(0, 1, 1),
        layer(2, 0, 12),
        cel(0, 0, words(4, 2) + pixels),
        cel(2, 2, words(2, 4) + packed),
        cel(3, 3, words(2, 1, 32) + masks + zlib.compress(longs(1, 1 | 1 << 29))),
    )
    header = (words(0xA5E0, 2, 4, 4, bits) + longs(3)).ljust(124, b"\0")
    return sized(header + first + frame(cel(0, 1, words(0))))


def wolfenstein() -> dict[str, bytes]:
    def plane(*rest: int) -> bytes:
        """Four by three cells. The first row is a run, and the last a near and a far copy."""
        stored = words(24, 0xABCD, 4, rest[0], *rest)
        return words(len(stored) + 8) + stored + b"\x02\xa7\x04" + b"\x02\xa8\x04\x00"

    cells, things = plane(1, 108, 90, 2), plane(0, 20, 23, 98)
    planes = b"TED5v1.0" + cells + things
    level = longs(8, 8 + len(cells), 0) + words(len(cells), len(things), 0, 4, 3) + b"Cellar".ljust(16, b"\0")

    # All the walls share one page, and so do all the sprites.
    walls, sprites = 12, 8
    wall, sprite = bytes(n % 7 for n in range(4096)), words(1, 1, 8, 0x0203, 128, 6 - 62, 124, 0)
    start = 6 + 6 * (walls + sprites)
    offsets = longs(*[start + len(sprite)] * walls, *[start] * sprites)
    lengths = words(*[len(wall)] * walls, *[len(sprite)] * sprites)
    return {
        "wolf/MAPHEAD.WL1": words(0xABCD) + longs(len(planes), len(planes)),
        "wolf/GAMEMAPS.WL1": planes + level,
        "wolf/VSWAP.WL1": words(walls + sprites, walls, walls + sprites) + offsets + lengths + sprite + wall,
    }


def doom() -> dict[str, bytes]:
    """Two rooms with a door between them, in each layout, and a little of every kind of art."""

    def names(*texts: str) -> bytes:
        return b"".join(text.encode().ljust(8, b"\0") for text in texts)

    def wad(level: dict[str, bytes]) -> bytes:
        body = directory = b""
        for name, data in [("MAP01", b""), *level.items(), *art.items()]:
            directory += longs(12 + len(body), len(data)) + names(name)
            body += data
        return b"IWAD" + longs(len(directory) // 16, 12 + len(body)) + body + directory

    patch = words(2, 3, 1, 3) + longs(16, 16) + bytes([0, 1, 0, 7, 0, 2, 1, 0, 9, 0, 255])
    listed = ("NONE", "SW1A", "SW2A", "SKY1")
    textures = b"".join(names(name) + words(0, 0, 4, 3, 0, 0, 1, -1, -1, 0, 0, 0) for name in listed)
    art = {
        "PLAYPAL": bytes(range(256)) * 3,
        "PNAMES": longs(1) + names("PATCH"),
        "TEXTURE1": longs(4, 20, 52, 84, 116) + textures,
        "PATCH": patch,
        "ANIMATED": b"\1SW2A\0\0\0\0\0SW1A\0\0\0\0\0" + longs(8) + b"\xff",
        "SWITCHES": b"SW1A\0\0\0\0\0SKY1\0\0\0\0\0" + words(1),
        "F_START": b"",
        "FLAT": bytes(range(16)),
        "S_START": b"",
        "BAR1A0B0": patch,
        "S_END": b"",
    }
    corners = ((0, 0), (0, 64), (64, 64), (64, 0), (128, 32))
    lines = ((0, 1, 0, -1), (1, 2, 0, -1), (2, 3, 1, 2), (3, 0, 0, -1), (2, 4, 3, -1), (4, 3, 3, -1))
    sides = ((0, "SW1A"), (0, "SW2A"), (1, "-"), (1, "SW1A"))
    shared = {
        "SIDEDEFS": b"".join(words(1, 2) + names("SW1A", "SW2A", middle) + words(sector) for sector, middle in sides),
        "VERTEXES": b"".join(words(*corner) for corner in corners),
        "SECTORS": b"".join(
            words(8 * n, 90) + names("FLAT", top) + words(160, 8, n) for n, top in enumerate(("FLAT", "F_SKY1"))
        ),
    }
    original = {
        "THINGS": words(20, 32, 0, 1, 7, 80, 32, 90, 2035, 7),
        "LINEDEFS": b"".join(words(a, b, 8, (48, 62, 1, 100)[a % 4], 1, front, back) for a, b, front, back in lines),
    }
    hexen = {
        "THINGS": words(0, 20, 32, 0, 0, 1, 0x107, 0, 0, 0, 0, 80, 32, 8, 0, 2035, 0x107, 0, 0, 0),
        "LINEDEFS": b"".join(words(a, b, 0x600, 0x10C, 0x9610, 0, front, back) for a, b, front, back in lines),
        "BEHAVIOR": b"",
    }
    text = 'namespace = "zdoom"; /* a */ thing { x = 20.5; y = 32; type = 1; user_a = true; } // b\n'
    text += "".join(f"vertex {{ x = {x}; y = {y}; }}" for x, y in corners)
    text += "".join(
        f"linedef {{ v1 = {a}; v2 = {b}; sidefront = {front}; sideback = {back}; special = 12; alpha = 0.5; }}"
        for a, b, front, back in lines
    )
    text += "".join(f'sidedef {{ sector = {n}; texturemiddle = "{name}"; scalex_mid = 2; }}' for n, name in sides)
    text += 'sector { heightceiling = 0x50; texturefloor = "FLAT"; lightlevel = 99; }' * 2
    return {
        "doom.wad": wad(original | shared),
        "hexen.wad": wad(hexen | shared),
        "udmf.wad": wad({"TEXTMAP": text.encode(), "ENDMAP": b""}),
    }


def sounds() -> dict[str, bytes]:
    def encoded(name: str, rate: int, channels: int, frames: int, codec: str) -> tuple[str, bytes]:
        waves = "|".join(f"sin({n + 1}000*t)*random(0)" for n in range(channels))
        source = f"aevalsrc={waves}:s={rate},atrim=end_sample={frames}"
        with tempfile.TemporaryDirectory() as folder:  # Into a pipe, ffmpeg could not go back to write lengths.
            file = Path(folder) / name
            command = f"ffmpeg -nostdin -loglevel error -f lavfi -i {source} -c:a {codec} -bitexact".split()
            subprocess.run([*command, file], check=True)
            return name, file.read_bytes()

    return dict(
        [
            encoded("u8.wav", 8000, 1, 31, "pcm_u8"),
            encoded("s24.wav", 96000, 2, 20, "pcm_s24le"),
            encoded("f32.wav", 48000, 1, 20, "pcm_f32le"),
            encoded("surround.wav", 44100, 6, 10, "pcm_s16le"),
            encoded("mono.ogg", 8000, 1, 2000, "libvorbis -page_duration 50000"),
            encoded("stereo.ogg", 44100, 2, 3000, "libvorbis"),
            encoded("mono.mp3", 8000, 1, 2000, "libmp3lame -q:a 9"),
            encoded("stereo.mp3", 44100, 2, 3000, "libmp3lame -b:a 48k"),
        ]
    )


def make_samples() -> dict[str, bytes]:
    texts = {str(f.relative_to(TEXT_SAMPLES)): f.read_bytes() for f in TEXT_SAMPLES.rglob("*") if f.is_file()}
    clips = [{"aseprite": "rgba.ase", "tag": "step"}, "indexed.ase", {"aseprite": "walk.json", "tag": "step"}]
    scene = {"diorama": 1, "nodes": [{"sprite": {"image": clip}} for clip in clips]}
    sprites = {"rgba.ase": aseprite(32), "indexed.ase": aseprite(8), "clips.json": json.dumps(scene).encode()}
    return texts | images() | sprites | wolfenstein() | doom() | sounds() | fonts()


def dictionary(contents: list[bytes]) -> bytes:
    """The words of the samples, and numbers at the edges of their types."""
    tokens = {token for content in contents for token in re.findall(rb"[A-Za-z_]{3,30}", content)}
    tokens |= set(b"1e30 1e-9 1e308 -1e308 5e-324 2147483647 -2147483648 4294967295 16777216 65536 null".split())
    return b"".join(b'"%s"\n' % token for token in sorted(tokens))


def write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def main(folder: Path) -> None:
    samples = make_samples()
    for stale in ("samples", "seeds"):
        shutil.rmtree(folder / stale, ignore_errors=True)
    for name, content in samples.items():
        write(folder / "samples" / name, content)
    for target, listed in TARGETS.items():
        cases = [(case.split(">")[0], case.split(">")[-1]) for case in listed.split()]
        write(folder / f"{target}.cases", "".join(f"{replaced} {opened}\n" for replaced, opened in cases).encode())
        write(folder / f"{target}.dict", dictionary([samples[replaced] for replaced, _ in cases]))
        for index, (replaced, _) in enumerate(cases):
            for options in OPTIONS:
                write(folder / "seeds" / target / f"{index}-{options}", bytes([index, options]) + samples[replaced])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
