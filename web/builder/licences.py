"""Writes the page that gives the licence of everything that the site holds. The licences are never translated."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED

from printkit.languages import LANGUAGES
from printkit.words.phrasebook import phrasebook
from web.builder.packs import zip_files
from web.builder.paths import HTML, NODE_MODULES, ROOT, WEB, WHEELS

BIDI_SOURCE = "python-bidi-source.zip"
# The first two come with no licence file, so theirs are in web/licences/. The others never reach the browser.
SKIPPED_NPM_PACKAGES = ("/pyodide", "/xz-decompress", "/ws", "@types/emscripten")


class Component(NamedTuple):
    """A library, font or set of data that the site holds, with the text of its licence."""

    name: str
    licence: str
    source: str = ""  # the site's file with its source code, if the licence asks for one


def write_licences(into: Path) -> None:
    """Write the page in each language into a folder, with python-bidi's source, which its licence asks us to offer."""
    bidi_files = [*WHEELS.glob("bidi/*.py"), *WHEELS.glob("python_bidi-*/licenses/COPYING*")]
    (into / BIDI_SOURCE).write_bytes(zip_files(WHEELS, bidi_files, ZIP_DEFLATED))
    components = list(_all_components())
    for language in LANGUAGES:
        words = phrasebook(language).look_up("page.words")
        page = HTML.get_template("licences/page.html").render(language=language, words=words, components=components)
        (into / f"licences-{language}.html").write_text(page, encoding="utf-8")


def _all_components() -> Iterator[Component]:
    """Yield everything that the site holds, with its licence: printkit, the runtime, the libraries and the fonts."""
    yield Component("printkit", _read_licences([ROOT / "LICENSE"]))
    for file in sorted((WEB / "licences").glob("*.txt")):
        yield Component(file.stem, _read_licences([file]))
    yield from _python_libraries()
    yield from _npm_packages()
    for file in sorted((ROOT / "fonts").glob("*-LICENSE.txt")):
        yield Component(file.stem.removesuffix("-LICENSE"), _read_licences([file]))


def _python_libraries() -> Iterator[Component]:
    """Yield each Python library that the page runs, and the data and Rust crates inside them, with their licences."""
    for metadata in sorted(WHEELS.glob("*.dist-info")):
        # The only .yml file is about the Rust half of python-bidi, which the site leaves out.
        files = (file for file in metadata.glob("licenses/**/*") if file.is_file() and file.suffix != ".yml")
        source = BIDI_SOURCE if "bidi" in metadata.name else ""
        yield Component(metadata.stem.replace("-", " "), _read_licences(files), source)
    yield Component("babel: Unicode CLDR", _read_licences(WHEELS.glob("babel/locale-data/LICENSE*")))
    bill_of_materials = next(WHEELS.glob("python_calamine-*/sboms/*.json"))
    yield Component("python_calamine: Rust", _list_crates(bill_of_materials))


def _npm_packages() -> Iterator[Component]:
    """Yield each npm package that is bundled into the page's scripts, with its licence."""
    lock = json.loads((WEB / "package-lock.json").read_text(encoding="utf-8"))
    for path, package in lock["packages"].items():
        is_our_own = path == ""
        if is_our_own or package.get("dev") or package.get("optional") or path.endswith(SKIPPED_NPM_PACKAGES):
            continue
        name = path.removeprefix("node_modules/")
        yield Component(f"{name} {package['version']}", _read_licences((NODE_MODULES / name).glob("LICEN*")))


def _read_licences(files: Iterable[Path]) -> str:
    """Return the text of these licence files, joined. Raise FileNotFoundError if there are none."""
    texts = [file.read_text(encoding="utf-8") for file in sorted(files)]
    if not texts:
        raise FileNotFoundError("something that the site bundles has no licence file")
    return "\n\n".join(texts)


def _list_crates(bill_of_materials: Path) -> str:
    """Return a line for each Rust crate in a CycloneDX file, with its name, version, licence and author."""
    crates = json.loads(bill_of_materials.read_text(encoding="utf-8"))["components"]
    return "\n".join(
        f"{crate['name']} {crate['version']}: {crate['licenses'][0]['expression']}. {crate.get('author', '')}"
        for crate in crates
    )
