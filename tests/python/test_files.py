import pickle

import pytest
from support import ROOT, room

import diorama


def test_an_error_has_its_file_and_place(tmp_path):
    file = tmp_path / "zoë's level.json"
    file.write_text('{"diorama": 1,\n "nodes": [{"depth": -1}]}')
    with pytest.raises(diorama.Error) as caught:
        diorama.load(file)
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (error.file, error.line, error.column, error.offset) == (str(file), 2, 22, None)
        assert str(error) == f"{file}:2:22: {error.message}"


def test_a_warning_has_its_place_and_blames_the_caller(tmp_path):
    file = tmp_path / "a.json"
    file.write_text('{"diorama": 1,\n "nodes": [{"dept": 2}]}')
    with pytest.warns(diorama.LoadWarning, match="dept") as caught:
        scene = diorama.load(file)
    assert [(one.filename, one.message.line, one.message.code) for one in caught] == [(__file__, 2, "unknown_key")]
    assert scene.report.warnings == [caught[0].message]
    with pytest.raises(diorama.LoadWarning):  # The tests' filter makes it an error.
        diorama.load(file)


def test_a_name_that_is_not_utf8_comes_back_as_it_was(tmp_path):
    file = tmp_path / "caf\udce9.json"
    with pytest.raises(diorama.Error) as caught:
        diorama.load(file)
    assert caught.value.file == str(file)


def test_limits_and_the_root_hold(tmp_path):
    level = ROOT / "examples/games/platformer/level.tmx"
    with pytest.raises(diorama.Error) as caught:
        diorama.load(level, limits=diorama.Limits(nodes=5))
    assert caught.value.code == "over_limit"
    with pytest.raises(diorama.Error, match="outside"):
        diorama.load(level, root=tmp_path)


def test_levels_go_by_name_or_index():
    project = ROOT / "examples/games/platformer/caves.ldtk"
    names = [level.name for level in diorama.list_levels(project)]
    assert diorama.load(project, names[-1]).report.level == len(names) - 1
    assert diorama.load(project, len(names) - 1).report.levels == names


def test_a_failed_save_names_its_file(tmp_path):
    with pytest.raises(diorama.Error) as caught:
        diorama.save_scene(diorama.Scene(), tmp_path / "no" / "a.json")
    assert (caught.value.code, caught.value.file) == ("unwritable", str(tmp_path / "no" / "a.json"))


def test_a_saved_game_goes_on_as_it_would_have(tmp_path):
    scene, movers = room(), diorama.Movers()
    walker = diorama.Walker((160, 96), velocity=(80, 0), node=scene.find("post"))
    assert movers.use(scene, diorama.usable_part(scene, walker, 0), walker.position)
    diorama.advance(scene, movers, [walker], 0.2)
    diorama.save_game(scene, tmp_path / "a.json", movers=movers, walkers=[walker], nodes=[walker.node], data=[1])
    saved = diorama.load_game(tmp_path / "a.json")
    assert saved.data == [1]
    assert saved.nodes == [saved.walkers[0].node] == [saved.scene.find("post")]
    for _ in range(20):
        diorama.advance(scene, movers, [walker], 0.1)
        diorama.advance(saved.scene, saved.movers, saved.walkers, 0.1)
    assert saved.nodes[0].position == walker.position
    assert walker.position.x > 256
