"""Compiles the manual's C++, runs its commands and loads its scene files, against the build in the given folder.

A `cpp` block with a main function is a program. The other blocks of a page are statements of one function, in which
later ones see the names of earlier ones; `<!-- given: NodeId player; -->` before a block declares more.
In an `sh` block, each line that calls diorama is run. `<!-- unchecked: why -->` exempts the next block.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BLOCK = re.compile(r"((?:^ *<!--.*-->\n+)*)^ *```(\w+)\n((?:.*\n)*?) *```$", re.MULTILINE)
LINK = re.compile(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)")
PRELUDE = """#include <diorama/diorama.hpp>
#include <diorama/window.hpp>
#include <iostream>
using namespace diorama;
"""
GIVEN = "Scene scene; Renderer renderer; Image frame; double seconds = 0;"
PROGRAMS = ("diorama", "scripts/run", "build/release/diorama")
PLAY_SECONDS = 2


@dataclass
class Block:
    page: Path
    line: int
    language: str
    text: str
    given: str

    def place(self) -> str:
        return f"{self.page.relative_to(ROOT)}:{self.line}"

    def code(self) -> str:
        return f'#line {self.line} "{self.page.relative_to(ROOT)}"\n{self.text}'


def blocks_of(page: Path) -> Iterator[Block]:
    text = page.read_text()
    for found in BLOCK.finditer(text):
        if "<!-- unchecked:" not in found[1]:
            given = " ".join(re.findall(r"<!-- given:(.*?)-->", found[1]))
            yield Block(page, text.count("\n", 0, found.start(3)) + 1, found[2], found[3], given)


def compile_cpp(source: str) -> Iterator[str]:
    command = [os.environ.get("CXX", "c++"), "-std=c++20", "-fsyntax-only", f"-I{ROOT / 'include'}", "-xc++", "-"]
    result = subprocess.run(command, input=source, text=True, capture_output=True, check=False)
    if result.returncode != 0:
        yield result.stderr


def check_cpp(blocks: list[Block]) -> Iterator[str]:
    includes, body, depth = "", "", 0
    for block in blocks:
        if "int main(" in block.text:
            yield from compile_cpp(block.code())
            continue
        includes += "".join(re.findall(r"^#include .*\n", block.text, re.MULTILINE))
        body += f"{{ {block.given} {{\n{block.code()}"
        depth += 2
    if body:
        body = re.sub(r"^#include .*", "", body, flags=re.MULTILINE)
        yield from compile_cpp(f"{PRELUDE}{includes}void page() {{ {GIVEN}\n{body}{'}' * depth}}}\n")


def commands_of(block: Block) -> Iterator[list[str]]:
    """The words of each simple command, without variables before it or redirections after it."""
    for line in block.text.replace("\\\n", " ").splitlines():
        lexer = shlex.shlex(re.sub(r"(^|\s)#.*", "", line), posix=True, punctuation_chars=True)
        lexer.whitespace_split = True
        lexer.commenters = ""
        words: list[str] = []
        for word in [*lexer, ";"]:
            if word[:1] in tuple(";|&<>"):
                if words:
                    yield words
                words = []
                if word[0] in "<>":
                    break
            elif words or not re.match(r"\w+=", word):
                words.append(word)


def run_diorama(arguments: list[str], program: Path, folder: Path) -> str | None:
    """Gives what went wrong. Missing a file that the manual made up shows that the flags were accepted."""
    plays = arguments[:1] in ([], ["play"])
    environment = {**os.environ, "SDL_VIDEODRIVER": "dummy", "XDG_CACHE_HOME": str(folder)}
    try:
        result = subprocess.run(
            [str(program), *arguments],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            timeout=PLAY_SECONDS if plays else 120,
            check=False,
        )
    except subprocess.TimeoutExpired:
        return None if plays else "it did not finish"
    made_up = [name for name in arguments if not (folder / name.split("/")[0]).exists()]
    refused = result.returncode == 1 and any(result.stderr.startswith(f"{name}:") for name in made_up)
    return None if result.returncode == 0 or refused else f"exit status {result.returncode}: {result.stderr}"


def check_sh(block: Block, program: Path, folder: Path) -> Iterator[str]:
    syntax = subprocess.run(["bash", "-n"], input=block.text, text=True, capture_output=True, check=False)
    if syntax.returncode != 0:
        yield f"{block.place()}: {syntax.stderr}"
        return
    for words in commands_of(block):
        if words[0] in PROGRAMS:
            if problem := run_diorama(words[1:], program, folder):
                yield f"{block.place()}: {shlex.join(words)}: {problem}"
        elif words[0].startswith(("scripts/", ".ci/", "bench/")) and not os.access(ROOT / words[0], os.X_OK):
            yield f"{block.place()}: there is no script {words[0]}"


def check_scene(block: Block, program: Path, folder: Path) -> Iterator[str]:
    (folder / "block.json").write_text(block.text)
    command = [str(program), "check", "block.json"]
    result = subprocess.run(command, cwd=folder, text=True, capture_output=True, check=False)
    if result.returncode not in (0, 1):
        yield f"{block.place()}: exit status {result.returncode}: {result.stderr}"
    for line in (result.stdout + result.stderr).splitlines():
        if re.match(r"block\.json:\d+:\d+:", line) and "cannot find" not in line:
            yield f"{block.place()}: {line}"


def leads_somewhere(page: Path, file: str, anchor: str) -> bool:
    target = page.parent / file if file else page
    if not anchor or not target.exists():
        return target.exists()
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", target.read_text()), re.MULTILINE)
    return anchor in (re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings)


def check_page(page: Path, program: Path) -> list[str]:
    blocks = list(blocks_of(page))
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text()))
    missing = ["#".join(link).rstrip("#") for link in LINK.findall(prose) if not leads_somewhere(page, *link)]
    problems = [f"{page.relative_to(ROOT)}: there is no {link} to link to" for link in missing]
    problems += check_cpp([block for block in blocks if block.language == "cpp"])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for top in ("docs", "examples", "tests"):
            shutil.copytree(ROOT / top, folder / top)
        for block in blocks:
            if block.language == "sh":
                problems += check_sh(block, program, folder)
            elif block.language in ("json", "jsonc") and re.search(r'"diorama"\s*:', block.text):
                problems += check_scene(block, program, folder)
    return problems


def main() -> int:
    program = Path(sys.argv[1]).resolve() / "diorama"
    pages = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md"), *(ROOT / "examples").rglob("*.md")])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        problems = [problem for found in pool.map(lambda page: check_page(page, program), pages) for problem in found]
    print("\n".join(problems) or f"The code, commands and links of {len(pages)} pages work.")
    return 1 if problems or not pages else 0


if __name__ == "__main__":
    sys.exit(main())
