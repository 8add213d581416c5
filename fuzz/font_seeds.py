"""A small font in each format, and for each a scene that sets some text in it."""

import json
import struct


def shorts(*numbers: int) -> bytes:
    return struct.pack(f">{len(numbers)}H", *(number & 0xFFFF for number in numbers))


def sfnt(signature: bytes, own_tables: dict[str, bytes]) -> bytes:
    """Three glyphs: the missing one, A and V."""
    characters = shorts(4, 40, 0, 6, 4, 1, 2, 65, 86, -1, 0, 65, 86, -1, 1 - 65, 2 - 86, 1, 0, 0, 0)
    tables = own_tables | {
        "head": shorts(1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 0, 1000, *[0] * 10, 900, 800, 0, 8, 2, 0, 0),
        "hhea": shorts(1, 0, 800, -200, 0, 900, 0, 0, 900, 1, *[0] * 7, 3),
        "hmtx": shorts(500, 0, 900, 0, 900, 0),
        "maxp": shorts(1, 0, 3, 3, 1, 3, 1, 2, *[0] * 6, 1, 1),
        "cmap": shorts(0, 1, 3, 1, 0, 12) + characters,
    }
    directory = body = b""
    for name, table in sorted(tables.items()):
        directory += name.encode() + struct.pack(">III", 0, 12 + 16 * len(tables) + len(body), len(table))
        body += table + bytes(-len(table) % 4)
    return signature + shorts(len(tables), 0, 0, 0) + directory + body


def truetype() -> bytes:
    """V is made of A, and the old table kerns them."""
    simple = shorts(1, 0, 0, 900, 800, 2, 0) + bytes([1, 0, 1]) + shorts(0, 450, 450, 0, 800, -800) + b"\0"
    compound = shorts(-1, 0, 0, 900, 800, 0x0B, 1, 900, 800, 0xC000)
    return sfnt(
        shorts(1, 0),
        {
            "glyf": simple + compound,
            "loca": shorts(0, 0, len(simple) // 2, len(simple + compound) // 2),
            "kern": shorts(0, 1, 0, 20, 1, 1, 6, 0, 0, 1, 2, -200),
        },
    )


def opentype() -> bytes:
    """The outlines are CFF, and GPOS kerns them by pair and by class."""

    def index(*items: bytes) -> bytes:
        ends = (1 + len(b"".join(items[:count])) for count in range(len(items) + 1))
        return shorts(len(items)) + b"\1" + bytes(ends) + b"".join(items)

    def numbers(*values: int) -> bytes:
        return b"".join(b"\x1c" + shorts(value) for value in values)

    def cff_header(glyphs_at: int) -> bytes:
        top = numbers(glyphs_at) + b"\x11" + numbers(0, glyphs_at) + b"\x12"
        subroutine = numbers(200, 800, 500, 0, 200, -800) + b"\x08\x0b"
        return b"\1\0\4\1" + index(b"Seed") + index(top) + shorts(0) + index(subroutine)

    move, end = numbers(0, 0) + b"\x15", b"\x0e"
    glyphs = index(end, move + numbers(-107) + b"\x1d" + end, move + numbers(450, 800, 450, -800) + b"\x05" + end)
    by_pair = shorts(1, 18, 4, 0, 1, 12, 1, 2, -200, 1, 1, 1)
    by_class = shorts(2, 24, 4, 0, 34, 42, 2, 2, 0, 0, 0, -100, 2, 1, 2, 2, 0, 1, 2, 1, 1, 2, 1, 1, 1, 1)
    scripts = shorts(1) + b"DFLT" + shorts(8, 4, 0, 0, -1, 1, 0)
    features = shorts(1) + b"kern" + shorts(8, 0, 1, 0)
    lookups = shorts(1, 4, 2, 0, 2, 10, 10 + len(by_pair)) + by_pair + by_class
    gpos = shorts(1, 0, 10, 10 + len(scripts), 10 + len(scripts + features)) + scripts + features + lookups
    return sfnt(b"OTTO", {"CFF ": cff_header(len(cff_header(0))) + glyphs, "GPOS": gpos})


def bmfonts() -> dict[str, bytes]:
    glyph = 'x="1" y="0" width="3" height="4" xoffset="0" yoffset="1" xadvance="4" page="0"'
    records = [
        'info size="5"',
        'common lineHeight="6" scaleW="6" scaleH="5" packed="0"',
        'page id="0" file="rgba.png"',
        f'char id="65" {glyph}',
        f'char id="86" {glyph}',
        'kerning first="65" second="86" amount="-1"',
    ]
    blocks = [
        struct.pack("<h13x", 5),
        struct.pack("<5H5x", 6, 5, 6, 5, 1),
        b"rgba.png\0",
        b"".join(struct.pack("<I7H2B", code, 1, 0, 3, 4, 0, 1, 4, 0, 15) for code in b"AV"),
        struct.pack("<2Ih", 65, 86, -1),
    ]
    sized = (struct.pack("<BI", kind, len(block)) + block for kind, block in enumerate(blocks, 1))
    return {
        "text.fnt": "\n".join(records).encode(),
        "xml.fnt": f"<font><{'/><'.join(records)}/></font>".encode(),
        "binary.fnt": b"BMF\3" + b"".join(sized),
    }


def fonts() -> dict[str, bytes]:
    def scene(name: str) -> bytes:
        text = {"text": "AVé VA", "font": {"file": name, "size": 8}, "wrap_width": 18, "outline_width": 1}
        return json.dumps({"diorama": 1, "nodes": [{"screen": True, "text": text}]}).encode()

    files = {"font.ttf": truetype(), "font.otf": opentype()} | bmfonts()
    return files | {f"{name}.json": scene(name) for name in files}
