"""Checks that each public name has a description, and that tests/compatibility mentions it.

It reads the XML that scripts/reference writes, in the given folder. Destructors, and functions that are `= default` or
`= delete`, need no description. A mention is the bare word in the tests' code, so it cannot tell overloads apart, or
members of one name in two structs, and it does not look for operators.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

ROOT = Path(__file__).resolve().parent.parent
NOT_CODE = re.compile(r"""R"\(.*?\)"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\])'|//[^\n]*|/\*.*?\*/""", re.DOTALL)


@dataclass(frozen=True, order=True)
class Name:
    file: str
    line: int
    name: str
    described: bool


def name_of(element: Element, name: str, location: Element) -> Name:
    file, line = f"include/{location.attrib['file']}", int(location.get("line", 1))
    if element.tag == "enumvalue":  # Doxygen gives only the line of its enum.
        lines = enumerate((ROOT / file).read_text().splitlines()[line - 1 :], line)
        word = element.findtext("name")
        line = next((number for number, text in lines if re.search(rf"\b{word}\b", NOT_CODE.sub("", text))), line)
    text = (
        words
        for kind in ("brief", "detailed")
        for para in element.iterfind(f"{kind}description")
        for words in para.itertext()
    )
    return Name(file, line, name, any(words.strip() for words in text))


def names_in(compound: Element) -> Iterator[Name]:
    kind, scope, location = compound.get("kind"), compound.findtext("compoundname", ""), compound.find("location")
    if location is None or kind in ("page", "dir") or scope.endswith(".md"):
        return
    if kind != "namespace":
        yield name_of(compound, scope, location)
    for member in compound.iter("memberdef"):
        name, place = f"{scope}::{member.findtext('name')}", member.find("location")
        exempt = "::~" in name or re.search(r"= ?(default|delete)$", member.findtext("argsstring", ""))
        if place is not None and not exempt:
            yield name_of(member, name, place)
            for value in member.iterfind("enumvalue"):
                yield name_of(value, f"{name}::{value.findtext('name')}", place)


def problems(names: list[Name]) -> Iterator[str]:
    tests = (NOT_CODE.sub(" ", file.read_text()) for file in (ROOT / "tests/compatibility").glob("*.cpp"))
    mentioned = {word for code in tests for word in re.findall(r"\w+", code)}
    front_page = (ROOT / "docs/reference.md").read_text()
    for name in names:
        word, start = name.name.rpartition("::")[2], f"{name.file}:{name.line}: {name.name}"
        if not name.described:
            yield f"{start} has no description"
        if word.isidentifier() and word not in mentioned:
            yield f"{start} is not used in tests/compatibility"
        if word.endswith(".hpp") and name.file not in front_page:
            yield f"{start} is not in docs/reference.md"


def main(folder: str) -> int:
    compounds = (found for file in Path(folder).glob("*.xml") for found in ElementTree.parse(file).iter("compounddef"))
    names = sorted({name for compound in compounds for name in names_in(compound)})
    found = list(problems(names)) if names else [f"{folder} holds no names; run scripts/reference"]
    print("\n".join(found) or f"All {len(names)} public names are described, and the compatibility tests mention them.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
