"""The Python that the page runs, as zip files: what every kit needs, and a pack for each thing that only some do."""

import shutil
import subprocess
import zipfile
from collections.abc import Collection
from pathlib import Path

from printkit.languages import LANGUAGES
from web.builder.places import NODE_MODULES, ROOT, WEB, WHEELS

# These are of no use in the browser: other platforms' binaries, and the parts of libraries that we never import.
UNUSED = shutil.ignore_patterns("__pycache__", "*-linux-gnu.so", "*_test.*", "*.pyi", "*.pyx", "*.c", "tests")
LIBRARIES = ("jinja2", "markupsafe", "bidi", "qrcode", "uharfbuzz", "reportlab", "babel")
UNUSED_OF_REPORTLAB = ("fonts", "graphics", "platypus")
# Each is large, and for work that the page never does: serving, testing, debugging and the like.
UNUSED_OF_STDLIB = (
    "_pyrepl",
    "multiprocessing",
    "sqlite3",
    "unittest",
    "wsgiref",
    "xmlrpc",
    "_pydecimal.py",
    "_pyio.py",
    "doctest.py",
    "imaplib.py",
    "mailbox.py",
    "optparse.py",
    "pdb.py",
    "pickletools.py",
    "pydoc.py",
)
OF_EVERY_LANGUAGE = ("language", "reading", "guest-lists")  # which list it, and read what its hosts type
SHIPPED_AS_SOURCE = "bidi"  # as its licence asks
NO_DATE = (1980, 1, 1, 0, 0, 0)


def write_packs(into: Path, scratch: Path, first_fonts: Collection[str]) -> None:
    """`first_fonts` are those of the opening kit."""
    _gather(scratch, first_fonts)
    subprocess.run(["node", WEB / "builder" / "compile.js", scratch], check=True)
    for pack in scratch.iterdir():
        files = (file for file in pack.rglob("*") if file.is_file())
        kept = (each for each in files if each.suffix != (".pyc" if SHIPPED_AS_SOURCE in each.parts else ".py"))
        write_zip(into / f"{pack.name}.zip", pack, list(kept))


def write_zip(path: Path, folder: Path, files: Collection[Path]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for file in sorted(files):
            entry = zipfile.ZipInfo(file.relative_to(folder).as_posix(), NO_DATE)
            archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED, compresslevel=9)


def _gather(packs: Path, first_fonts: Collection[str]) -> None:
    with zipfile.ZipFile(NODE_MODULES / "pyodide" / "python_stdlib.zip") as stdlib:
        used = [name for name in stdlib.namelist() if name.split("/")[0] not in UNUSED_OF_STDLIB]
        stdlib.extractall(packs / "stdlib", used)
    core = packs / "printkit"
    for pack, names in (
        (core, LIBRARIES),
        (packs / "chardet", ["chardet"]),
        (packs / "workbooks", ["python_calamine"]),
    ):
        for name in names:
            shutil.copytree(WHEELS / name, pack / name, ignore=UNUSED)
    for name in UNUSED_OF_REPORTLAB:
        shutil.rmtree(core / "reportlab" / name)
    (core / "bidi" / "__init__.py").write_text("")  # it would import the Rust half, and we use only the other
    (core / "PIL").mkdir()  # reportlab imports this at once, and we never have it use it
    (core / "PIL" / "Image.py").write_text("")
    shutil.copytree(ROOT / "printkit", core / "printkit", ignore=shutil.ignore_patterns("__pycache__", "cli"))
    shutil.copytree(
        ROOT / "templates", core / "printkit" / "templates", ignore=shutil.ignore_patterns("*.svg", "*.py*")
    )
    shutil.copytree(core / "printkit" / "inputs" / "guests" / "workbook", packs / "workbooks" / "workbook")
    shutil.rmtree(core / "babel" / "messages")
    _part_languages(packs, core)
    for font in (ROOT / "fonts").glob("*.ttf"):
        folder = (core if font.stem in first_fonts else packs / font.stem) / "printkit" / "fonts"
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(font, folder)


def _part_languages(packs: Path, core: Path) -> None:
    """Each language's sentences and Babel's data for it go in a pack of their own. Other locales are left out."""
    locales = core / "babel" / "locale-data"
    for code in LANGUAGES:
        sentences = (each for each in core.glob(f"printkit/templates/{code}/*") if each.stem not in OF_EVERY_LANGUAGE)
        for file in [*sentences, *locales.glob(f"{code}.dat"), *locales.glob(f"{code}_*.dat")]:
            target = packs / f"language-{code}" / file.relative_to(core)
            target.parent.mkdir(parents=True, exist_ok=True)
            file.rename(target)
    for file in locales.glob("*.dat"):
        if file.stem != "root":
            file.unlink()
