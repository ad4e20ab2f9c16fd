"""The licence of everything that the site holds."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED

from printkit.languages import ENGLISH
from printkit.words.phrasebook import phrasebook
from web.builder.packs import zipped
from web.builder.places import HTML, NODE_MODULES, ROOT, WEB, WHEELS

BIDI_SOURCE = "python-bidi-source.zip"


class Part(NamedTuple):
    name: str
    licence: str
    source: str = ""  # a file of the site, where the licence asks for it


def write_page(into: Path) -> None:
    source = [*WHEELS.glob("bidi/*.py"), *WHEELS.glob("python_bidi-*/licenses/COPYING*")]
    (into / BIDI_SOURCE).write_bytes(zipped(WHEELS, source, ZIP_DEFLATED))
    page = HTML.get_template("licences/page.html").render(
        words=phrasebook(ENGLISH).look_up("page.words"), parts=parts()
    )
    (into / "licences.html").write_text(page, encoding="utf-8")


def parts() -> Iterator[Part]:
    yield Part("printkit", _read([ROOT / "LICENSE"]))
    yield from (Part(file.stem, _read([file])) for file in sorted((WEB / "licences").glob("*.txt")))
    for about in sorted(WHEELS.glob("*.dist-info")):
        # The one .yml is about bidi's Rust half.
        files = (file for file in about.glob("licenses/**/*") if file.is_file() and file.suffix != ".yml")
        yield Part(about.stem.replace("-", " "), _read(files), BIDI_SOURCE if "bidi" in about.name else "")
    yield Part("Unicode’s locale data, in babel", _read(WHEELS.glob("babel/locale-data/LICENSE*")))
    yield Part("The Rust crates in python_calamine", _crates(next(WHEELS.glob("python_calamine-*/sboms/*.json"))))
    for path, package in json.loads((WEB / "package-lock.json").read_text(encoding="utf-8"))["packages"].items():
        is_bundled = path and not (package.get("dev") or package.get("optional"))
        folder = NODE_MODULES / path.removeprefix("node_modules/")
        if is_bundled and not path.endswith(("/ws", "/pyodide", "@types/emscripten")):
            yield Part(
                f"{folder.relative_to(NODE_MODULES).as_posix()} {package['version']}", _read(folder.glob("LICEN*"))
            )
    for file in sorted((ROOT / "fonts").glob("*-LICENSE.txt")):
        yield Part(file.stem.removesuffix("-LICENSE"), _read([file]))


def _read(files: Iterable[Path]) -> str:
    if not (texts := [file.read_text(encoding="utf-8") for file in sorted(files)]):
        raise FileNotFoundError("something that the site bundles has no licence file")
    return "\n\n".join(texts)


def _crates(bill: Path) -> str:
    crates = json.loads(bill.read_text(encoding="utf-8"))["components"]
    return "\n".join(
        f"{crate['name']} {crate['version']}: {crate['licenses'][0]['expression']}. {crate.get('author', '')}"
        for crate in crates
    )
