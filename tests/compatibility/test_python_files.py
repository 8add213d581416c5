"""A program that loads and saves files in Python."""

import json
import struct
from pathlib import Path

import numpy as np
import pytest
from python_support import BLUE, GREEN, RED, SCENES, holding, middle, picture, room, texture

import diorama


def written(file, content):
    file.write_text(json.dumps(content, indent=1))
    return file


def refusal(function, *arguments, **keywords):
    with pytest.raises(diorama.Error) as caught:
        function(*arguments, **keywords)
    return caught.value


def test_an_error_has_its_place_and_its_code(tmp_path):
    file = tmp_path / "level.json"
    missing = refusal(diorama.load, file)
    assert (missing.file, missing.code, missing.line, missing.column) == (str(file), "unreadable", None, None)
    file.write_text('{"diorama": 1,\n"nodes": [{"depth": -1}]}')
    wrong = refusal(diorama.load, str(file))
    assert (wrong.line, wrong.offset) == (2, None) and wrong.column > 0 and wrong.message in str(wrong)
    assert refusal(diorama.load_texture, file).code == "unknown_format"
    assert refusal(diorama.save_scene, diorama.Scene(), file / "inside.json").code == "unwritable"


def test_a_load_warns_and_reports(tmp_path):
    file = tmp_path / "level.json"
    file.write_text('{"diorama": 1,\n"nodes": [{"no such key": 2}]}')
    with pytest.warns(diorama.LoadWarning) as caught:
        report = diorama.load(file=file).report
    assert isinstance(report, diorama.LoadReport) and diorama.Scene().report is None
    for warning in (caught[0].message, report.warnings[0]):
        assert (warning.file, warning.line, warning.offset, warning.code) == (str(file), 2, None, "unknown_key")
        assert warning.message and warning.column > 0
    assert report.format and file in report.files and all(isinstance(note, str) for note in report.notes)


def test_placeholders_stand_in_for_missing_images(tmp_path):
    file = written(tmp_path / "level.json", {"diorama": 1, "nodes": [{"sprite": {"image": "missing.png"}}]})
    refusal(diorama.load, file)
    with pytest.warns(diorama.LoadWarning):
        assert len(diorama.load(file, placeholders=True)) == 1


def test_a_root_and_limits_hold_every_reader(tmp_path):
    holding(diorama.Limits, image_pixels=1, total_pixels=2, decompressed_bytes=3, cells=4, nodes=5, nesting=6)
    small = holding(diorama.Limits, file_bytes=8, frame_pixels=7, overdraw=8, generated_bytes=9)
    elsewhere, game = tmp_path / "empty", tmp_path / "game.json"
    elsewhere.mkdir()
    diorama.save_game(diorama.Scene(), game)
    project = ldtk_project(tmp_path)
    for read in (
        lambda root, limits: diorama.load(game, root=root, limits=limits),
        lambda root, limits: diorama.load_game(file=game, root=root, limits=limits),
        lambda root, limits: diorama.list_levels(file=project, root=root, limits=limits),
        lambda root, limits: diorama.load_texture(file=SCENES / "sheet.xpm", root=root, limits=limits),
        lambda root, limits: diorama.load_clip(file=SCENES / "coin.aseprite.json", root=root, limits=limits),
        lambda root, limits: diorama.load_font(file=SCENES / "coins.fnt", root=root, limits=limits),
    ):
        read(None, None)
        refusal(read, elsewhere, None)
        assert refusal(read, None, small).code == "over_limit"


def test_pictures_clips_and_fonts_are_read(tmp_path):
    frame = picture(room()[0])
    diorama.save_png(pixels=frame, file=tmp_path / "frame.png")
    loaded = diorama.load_texture(tmp_path / "frame.png")
    assert np.array_equal(loaded.pixels(), frame) and Path(loaded.file).samefile(tmp_path / "frame.png")
    assert [one.seconds for one in diorama.load_clip(SCENES / "coin.aseprite.json", tag="turn").frames] == [1, 1]
    font = diorama.load_font(SCENES / "coins.fnt", size=16)
    assert isinstance(font.typeface, diorama.Typeface) and font.size == 16
    assert diorama.Text("ox", font=diorama.Font(typeface=font.typeface)).measure().missing == "x"


def test_images_with_no_file_are_saved_in_a_folder(tmp_path):
    scene = diorama.Scene()
    scene.add(diorama.Sprite(texture(RED, GREEN)), scale=8)
    diorama.save_scene(scene=scene, file=tmp_path / "level.json", image_folder="art")
    assert list((tmp_path / "art").glob("*.png"))
    assert middle(diorama.load(tmp_path / "level.json")) == GREEN


def test_a_map_is_laid_flat():
    scene = diorama.Scene()
    scene.settings.canvas = holding(diorama.Canvas, area=(10, 0, 8, 4), background=BLUE)
    scene.add(diorama.Rectangle((2, 2), color=RED), position=(10, 0), parallax=(0.5, 0.5))
    whole = diorama.lay_flat(scene=scene)
    assert isinstance(whole, diorama.WholeView) and whole.size == (8, 4)
    frame = diorama.Renderer().draw(scene, whole.camera, whole.size)
    assert (tuple(frame[0, 0]), tuple(frame[3, 7])) == (RED, BLUE)


def test_a_saved_game_goes_on(tmp_path):
    (scene, walls), movers = room(["#####", "#.D.#", "#####"]), diorama.Movers()
    walker, body = diorama.Walker((96, 96), velocity=(50, 0), node=scene.add(name="hero")), diorama.Body((1, 2, 3, 4))
    movers.open(scene, diorama.LevelPart(walls, (2, 1)))
    diorama.advance(scene, movers, [walker], 0.25)
    file, data = tmp_path / "game.json", {"score": 10}
    diorama.save_game(scene=scene, file=file, movers=movers, walkers=[walker], bodies=[body], nodes=[walls], data=data)
    saved = diorama.load_game(file)
    assert isinstance(saved, diorama.SavedGame)
    assert (saved.scene.time, saved.data, saved.bodies[0].box) == (0.25, data, body.box)
    assert (saved.nodes, saved.walkers[0].node) == ([saved.scene.find("walls")], saved.scene.find("hero"))
    for _ in range(10):
        diorama.advance(scene, movers, [walker], 0.25)
        diorama.advance(saved.scene, saved.movers, saved.walkers, 0.25)
    assert saved.walkers[0].position == walker.position and walker.position.x > 160
    file.write_text(file.read_text().replace("score", "lives"))
    refusal(diorama.load_game, file)


@pytest.mark.filterwarnings("ignore::diorama.LoadWarning")
def test_a_flat_map_is_raised_by_roles(tmp_path):
    diorama.save_png(np.full((16, 16, 4), RED, np.uint8), tmp_path / "tile.png")
    file = tmp_path / "map.tmx"
    file.write_text("""<map version="1.10" orientation="orthogonal" width="3" height="3" tilewidth="16" tileheight="16">
      <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="1" columns="1">
        <image source="tile.png" width="16" height="16"/>
      </tileset>
      <layer id="1" name="ring" width="3" height="3"><data encoding="csv">1,1,1,1,0,1,1,1,1</data></layer>
    </map>""")
    assert isinstance(diorama.load(file, view="side").camera, diorama.SideCamera)
    for role, surface in (("walls", "wall"), ("doors", "door")):
        scene = diorama.load(file, view="first_person", roles={"ring": role})
        unit = scene.settings.environment.unit
        assert isinstance(scene.camera, diorama.FirstPersonCamera)
        assert diorama.cast_ray(scene, (1.5 * unit, 1.5 * unit), 0).surface == surface


def ldtk_project(folder):
    """Two levels, side by side."""
    shared = {"worldY": 0, "worldDepth": 0, "pxWid": 64, "pxHei": 32, "__bgColor": "#000000", "layerInstances": []}
    fields = [{"__identifier": "gold", "__type": "Int", "__value": 3, "defUid": 9}]
    levels = [
        {"identifier": "Cave", "iid": "a", "uid": 1, "worldX": 0, "fieldInstances": fields, **shared},
        {"identifier": "Lake", "iid": "b", "uid": 2, "worldX": 64, "fieldInstances": [], **shared},
    ]
    levels[0]["__neighbours"] = [{"levelIid": "b", "dir": "e"}]
    levels[1]["__neighbours"] = [{"levelIid": "a", "dir": "w"}]
    definitions = {"layers": [], "entities": [], "tilesets": [], "enums": [], "externalEnums": [], "levelFields": []}
    header = {"fileType": "LDtk Project JSON", "app": "LDtk", "appVersion": "1.5.3"}
    project = {"__header__": header, "jsonVersion": "1.5.3", "worldLayout": "Free", "defs": definitions}
    return written(folder / "world.ldtk", {**project, "levels": levels})


@pytest.mark.filterwarnings("ignore::diorama.LoadWarning")
def test_levels_are_listed_and_go_by_name_or_index(tmp_path):
    file = ldtk_project(tmp_path)
    cave, lake = diorama.list_levels(file)
    assert isinstance(cave, diorama.LevelInfo) and isinstance(cave.world, str)
    assert (cave.name, cave.id, cave.depth, cave.properties["gold"]) == ("Cave", "a", 0, 3)
    assert (lake.area, cave.neighbours) == ((64, 0, 64, 32), [(1, (1, 0))])
    for level in ("Lake", 1):
        scene = diorama.load(file, level=level)
        assert (scene.root.name, scene.report.level, scene.report.levels) == ("Lake", 1, ["Cave", "Lake"])


def wad(file, kind, lumps):
    directory, offset = b"", 12
    for name, content in lumps.items():
        directory += struct.pack("<ii8s", offset, len(content), name.encode())
        offset += len(content)
    file.write_bytes(struct.pack("<4sii", kind, len(lumps), offset) + b"".join(lumps.values()) + directory)
    return file


def square_map(things):
    """Each thing is its x, its number and its flags."""
    return {
        "MAP01": b"",
        "THINGS": b"".join(struct.pack("<5h", x, 64, 0, number, flags) for x, number, flags in things),
        "LINEDEFS": b"".join(struct.pack("<7h", i, (i + 1) % 4, 1, 0, 0, 0, -1) for i in range(4)),
        "SIDEDEFS": struct.pack("<2h8s8s8sh", 0, 0, b"-", b"-", b"-", 0),
        "VERTEXES": struct.pack("<8h", 0, 0, 0, 128, 128, 128, 128, 0),
        "SECTORS": struct.pack("<2h8s8s3h", 0, 128, b"FLAT", b"FLAT", 255, 0, 0),
    }


@pytest.mark.filterwarnings("ignore::diorama.LoadWarning")
@pytest.mark.parametrize(("skill", "x"), [("easy", 70), ("medium", 80), ("hard", 90)])
def test_a_pwad_lies_over_its_bases_and_has_skills(skill, x, tmp_path):
    start, unknown = (32, 1, 7), 30000
    art = {"PLAYPAL": bytes(768), "F_START": b"", "FLAT": bytes(4096), "F_END": b""}
    base = wad(tmp_path / "base.wad", b"IWAD", {**art, **square_map([start])})
    mine = wad(
        tmp_path / "mine.wad", b"PWAD", square_map([start, (70, unknown, 1), (80, unknown, 2), (90, unknown, 4)])
    )
    scene = diorama.load(mine, "MAP01", skill=skill, bases=[base])
    assert [node.world.origin.x for node in scene.find_class("marker")] == [x]
    assert base in scene.report.files
