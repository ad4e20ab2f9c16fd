"""Packs the Python that the page runs: the libraries, our own code, which changes more often, and each thing that only
some kits need. A pack is a zip file that is compressed whole, which is a third smaller than file by file."""

import gzip
import io
import lzma
import shutil
import subprocess
import zipfile
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from printkit.browser.supplies import pack_of
from printkit.languages import LANGUAGES
from web.builder.places import NODE_MODULES, ROOT, WEB, WHEELS

# These are of no use in the browser: other platforms' binaries, and the parts of libraries that we never import.
UNUSED = shutil.ignore_patterns("__pycache__", "*-linux-gnu.so", "*_test.*", "*.pyi", "*.pyx", "*.c", "tests")
LIBRARIES_BY_PACK = {
    "libraries": ("jinja2", "markupsafe", "bidi", "qrcode", "uharfbuzz", "reportlab", "babel"),
    "chardet": ("chardet",),
    "workbooks": ("python_calamine",),
    "pypdf": ("pypdf",),
    "icalendar": ("icalendar", "dateutil", "tzdata"),
}
XML_BY_PACK = {"workbooks": "xml/etree/", "pypdf": "xml/dom/"}
UNUSED_OF_REPORTLAB = """fonts graphics platypus pdfbase/_cidfontdata.py pdfbase/acroform.py pdfbase/cidfonts.py
    pdfbase/pdfform.py lib/codecharts.py lib/corp.py lib/fontfinder.py lib/normalDate.py lib/pdfencrypt.py
    lib/randomtext.py lib/testutils.py"""
# Each is for work that the page never does: serving, mailing, testing, debugging and the like.
UNUSED_OF_STDLIB = """_pydatetime _pydecimal _pyio _pyrepl argparse asyncio/proactor_events asyncio/tools
    asyncio/windows_events asyncio/windows_utils bdb cmd compileall concurrent/futures/process concurrent/interpreters
    configparser cProfile ctypes doctest email/_header_value_parser email/headerregistry email/mime filecmp fileinput
    ftplib html http imaplib logging/config logging/handlers mailbox modulefinder multiprocessing optparse pdb
    pickletools plistlib poplib profile pstats pyclbr pydoc pyodide/console smtplib socketserver sqlite3 statistics
    symtable tabnanny tarfile trace tracemalloc unittest urllib/request urllib/robotparser wave wsgiref xml xmlrpc"""
SHIPPED_AS_SOURCE = "bidi"  # as its licence asks
NO_DATE = (1980, 1, 1, 0, 0, 0)


def write_packs(into: Path, scratch: Path, first_fonts: Collection[str]) -> None:
    """Write the zip files that the page loads. Fonts in `first_fonts` go into the one that every visit loads."""
    _gather_python(scratch)
    _gather_fonts(scratch, set(map(pack_of, first_fonts)))
    subprocess.run(["node", WEB / "builder" / "compile.js", scratch], check=True)

    def write(pack: Path) -> None:
        files = (file for file in pack.rglob("*") if file.is_file())
        kept = (each for each in files if each.suffix != (".pyc" if SHIPPED_AS_SOURCE in each.parts else ".py"))
        data = zipped(pack, list(kept))
        if pack.name == "stdlib":  # Python can't unpack this, and a browser knows only gzip. Some hosts unpack a .gz
            (into / "stdlib.bin").write_bytes(gzip.compress(data, mtime=0))
        else:
            (into / f"{pack.name}.xz").write_bytes(lzma.compress(data))

    with ThreadPoolExecutor() as pool:
        list(pool.map(write, scratch.iterdir()))


def zipped(folder: Path, files: Collection[Path], compression: int = zipfile.ZIP_STORED) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for file in sorted(files):
            entry = zipfile.ZipInfo(file.relative_to(folder).as_posix(), NO_DATE)
            archive.writestr(entry, file.read_bytes(), compression)
    return data.getvalue()


def _gather_python(packs: Path) -> None:
    libraries, own = packs / "libraries", packs / "printkit"
    unused = tuple(name + end for name in UNUSED_OF_STDLIB.split() for end in (".py", "/"))
    with zipfile.ZipFile(NODE_MODULES / "pyodide" / "python_stdlib.zip") as stdlib:
        stdlib.extractall(packs / "stdlib", [name for name in stdlib.namelist() if not name.startswith(unused)])
        for pack, part in XML_BY_PACK.items():
            of_xml = [name for name in stdlib.namelist() if name.startswith(("xml/__init__", "xml/parsers/", part))]
            stdlib.extractall(packs / pack, of_xml)
    for pack, names in LIBRARIES_BY_PACK.items():
        for name in names:
            shutil.copytree(WHEELS / name, packs / pack / name, ignore=UNUSED)
    for path in (libraries / "reportlab" / name for name in UNUSED_OF_REPORTLAB.split()):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    shutil.rmtree(libraries / "babel" / "messages")
    (libraries / "tzdata").mkdir()  # every visit needs the zones' names, and only a calendar event needs their rules
    for name in ("__init__.py", "zones"):
        (packs / "icalendar" / "tzdata" / name).rename(libraries / "tzdata" / name)
    (libraries / "bidi" / "__init__.py").write_text("")  # it would import the Rust half, and we use only the other
    (libraries / "PIL").mkdir()  # reportlab and pypdf import this at once, and we never have them use it
    (libraries / "PIL" / "__init__.py").write_text('__version__ = "none"')
    (libraries / "PIL" / "Image.py").write_text("")
    shutil.copytree(ROOT / "printkit", own / "printkit", ignore=shutil.ignore_patterns("__pycache__", "cli"))
    shutil.copytree(
        ROOT / "templates",
        own / "printkit" / "templates",
        ignore=shutil.ignore_patterns("*.svg", "*.py*", "*.po", "*.pot"),
    )
    shutil.copytree(own / "printkit" / "inputs" / "guests" / "workbook", packs / "workbooks" / "workbook")
    _split_off_languages(packs, libraries, own)


def _gather_fonts(packs: Path, first_families: Collection[str]) -> None:
    for font in (ROOT / "fonts").glob("*.ttf"):
        family = pack_of(font.stem)
        folder = packs / ("fonts" if family in first_families else family) / "printkit" / "fonts"
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(font, folder)


def _split_off_languages(packs: Path, libraries: Path, own: Path) -> None:
    """Move each language's catalogues, and Babel's data for it, into a pack of their own. Drop other locales."""
    locales = libraries / "babel" / "locale-data"
    for code in LANGUAGES:
        catalogues = own.glob(f"printkit/templates/{code}/*.mo")
        for file in [*catalogues, *locales.glob(f"{code}.dat"), *locales.glob(f"{code}_*.dat")]:
            target = packs / f"language-{code}" / Path(*file.relative_to(packs).parts[1:])
            target.parent.mkdir(parents=True, exist_ok=True)
            file.rename(target)
    for file in locales.glob("*.dat"):
        if file.stem != "root":
            file.unlink()
