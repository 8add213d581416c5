"""Whatever the package makes public is a promise, so tests/compatibility must use it."""

import ast
from pathlib import Path

from support import ROOT

import diorama


def nodes_in(files):
    return [node for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))]


def keywords_of(name, function):
    """As "name(keyword=)"."""
    return {f"{name}({one.arg}=)" for one in function.args.args + function.args.kwonlyargs if one.arg != "self"}


def promised():
    package = Path(diorama.__file__).parent
    found = set(diorama.__all__)
    for node in nodes_in([*package.glob("*.py"), package / "_core.pyi"]):
        if isinstance(node, ast.Subscript) and ast.unparse(node.value) == "Literal":
            found |= {repr(word.value) for word in ast.walk(node.slice) if isinstance(word, ast.Constant)}
        elif isinstance(node, ast.FunctionDef) and node.col_offset == 0 and node.name in diorama.__all__:
            found |= keywords_of(node.name, node)
        elif isinstance(node, ast.ClassDef) and node.name in diorama.__all__:
            members = {name for name in dir(getattr(diorama, node.name)) if not name.startswith("_")}
            found |= members - {*dir(tuple), *dir(Exception)}
            for method in node.body:
                if isinstance(method, ast.FunctionDef) and method.name in {*members, "__init__"}:
                    found |= keywords_of(node.name if method.name == "__init__" else method.name, method)
    return found


def mentioned():
    found = set()
    for node in nodes_in((ROOT / "tests/compatibility").glob("*.py")):
        if isinstance(node, ast.Attribute):
            found.add(node.attr)
        elif isinstance(node, ast.Constant):
            found.add(repr(node.value))
        elif isinstance(node, ast.Call):
            is_helper = ast.unparse(node.func) == "holding"  # It calls its first argument, and reads each keyword back.
            called = ast.unparse(node.args[0] if is_helper else node.func).rpartition(".")[2]
            found |= {f"{called}({one.arg}=)" for one in node.keywords}
            found |= {one.arg for one in node.keywords if is_helper}
    return found


def test_the_compatibility_tests_mention_every_public_name_keyword_and_word():
    assert {"load", "load(level=)", "draw(size=)", "Sprite(anchor=)", "normal_up", "'ping_pong'"} <= promised()
    assert sorted(promised() - mentioned()) == []
