"""Packs the Python that the page runs, so that a visit downloads only the parts that it needs.

There are packs for the standard library, the other libraries, our own code, and each thing that only some kits need.
A pack is a zip file that is compressed as a whole, which makes it a third smaller than compressing file by file.
"""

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
from web.builder.game_packs import split_off_games
from web.builder.paths import NODE_MODULES, ROOT, WEB, WHEELS

# These are of no use in the browser: other platforms' binaries, and the parts of libraries that we never import.
UNUSED_FILES = shutil.ignore_patterns("__pycache__", "*-linux-gnu.so", "*_test.*", "*.pyi", "*.pyx", "*.c", "tests")
LIBRARIES_BY_PACK = {
    "libraries": ("jinja2", "markupsafe", "bidi", "qrcode", "uharfbuzz", "reportlab", "babel", "tzdata"),
    "chardet": ("chardet",),
    "workbooks": ("python_calamine",),
    "pypdf": ("pypdf",),
    "icalendar": ("icalendar", "dateutil"),
}
# The standard library's pack has no xml package, so each pack that needs a part of it brings that part.
XML_BY_PACK = {"workbooks": "xml/etree/", "pypdf": "xml/dom/"}
UNUSED_BY_LIBRARY = {
    "babel": "messages languages.py support.py units.py",
    "jinja2": "ext.py meta.py nativetypes.py sandbox.py",
    "qrcode": """console_scripts.py image/pil.py image/styledpil.py image/svg.py image/styles/colormasks.py
        image/styles/moduledrawers/pil.py image/styles/moduledrawers/svg.py""",
    "reportlab": """fonts graphics platypus pdfbase/_can_cmap_data.py pdfbase/_cidfontdata.py pdfbase/_glyphlist.py
        pdfbase/acroform.py pdfbase/cidfonts.py pdfbase/pdfform.py pdfbase/pdfpattern.py lib/PyFontify.py
        lib/attrmap.py lib/codecharts.py lib/corp.py lib/extformat.py lib/fontfinder.py lib/formatters.py
        lib/normalDate.py lib/pdfencrypt.py lib/pygments2xpre.py lib/randomtext.py lib/sequencer.py
        lib/styles.py lib/testutils.py lib/textsplit.py lib/validators.py lib/yaml.py""",
}
UNUSED_OF_TZDATA = ("*.tab", "tzdata.zi", "leapseconds")
# Each is for work that the page never does: serving, mailing, testing, debugging and the like.
UNUSED_OF_STDLIB = """_pydatetime _pydecimal _pyio _pyrepl argparse asyncio/proactor_events asyncio/tools
    asyncio/windows_events asyncio/windows_utils bdb cmd compileall concurrent/futures/process concurrent/interpreters
    configparser cProfile ctypes doctest email/_header_value_parser email/headerregistry email/mime filecmp fileinput
    ftplib html http imaplib logging/config logging/handlers mailbox modulefinder multiprocessing optparse pdb
    pickletools plistlib poplib profile pstats pyclbr pydoc pyodide/console smtplib socketserver sqlite3 statistics
    symtable tabnanny tarfile trace tracemalloc unittest urllib/request urllib/robotparser wave wsgiref xml xmlrpc
    antigravity asyncio/__main__ getpass netrc nturl2path pty sched shelve this tty webbrowser zipapp"""
SHIPPED_AS_SOURCE = "bidi"  # Its licence asks for that. Everything else is shipped as bytecode.
FIXED_ZIP_DATE = (1980, 1, 1, 0, 0, 0)


def write_packs(into: Path, scratch: Path, first_fonts: Collection[str]) -> None:
    """Write every pack into the folder `into`, after assembling and compiling them in the new folder `scratch`.

    The fonts named in `first_fonts` go into the pack that every visit loads.
    """
    _copy_stdlib(scratch)
    _copy_libraries(scratch)
    _trim_libraries(scratch)
    _copy_printkit(scratch)
    _split_off_languages(scratch)
    split_off_games(scratch)
    _copy_fonts(scratch, first_fonts)
    subprocess.run(["node", WEB / "builder" / "compile.js", scratch], check=True)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda pack: _compress_pack(pack, into), scratch.iterdir()))


def compress(data: bytes) -> bytes:
    """Return the data as an xz file that both Python and the page's small decoder can unpack."""
    # Nothing here is aligned to words, as xz would otherwise expect.
    return lzma.compress(data, check=lzma.CHECK_CRC32, filters=[{"id": lzma.FILTER_LZMA2, "pb": 0}])


def zip_files(folder: Path, files: Collection[Path], compression: int = zipfile.ZIP_STORED) -> bytes:
    """Return a zip of `files`, with paths relative to `folder`. The same contents always give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for file in sorted(files):
            entry = zipfile.ZipInfo(file.relative_to(folder).as_posix(), FIXED_ZIP_DATE)
            archive.writestr(entry, file.read_bytes(), compression)
    return data.getvalue()


def _compress_pack(pack: Path, into: Path) -> None:
    """Zip and compress the folder `pack`, and write the result into the folder `into` under the pack's name."""
    data = zip_files(pack, [file for file in pack.rglob("*") if file.is_file() and _is_shipped(file)])
    # Python can't start without its standard library, so that pack has the kind of name that the page unpacks itself.
    name = "stdlib.zip" if pack.name == "stdlib" else pack.name
    (into / f"{name}.xz").write_bytes(compress(data))


def _is_shipped(file: Path) -> bool:
    """Return whether a file belongs in its pack. Each module goes in either as bytecode or as source, never both."""
    unwanted_suffix = ".pyc" if SHIPPED_AS_SOURCE in file.parts else ".py"
    return file.suffix != unwanted_suffix


def _copy_stdlib(packs: Path) -> None:
    """Extract the parts of Pyodide's standard library that we use into their packs' folders, under `packs`."""
    unused = tuple(name + ending for name in UNUSED_OF_STDLIB.split() for ending in (".py", "/"))
    with zipfile.ZipFile(NODE_MODULES / "pyodide" / "python_stdlib.zip") as stdlib:
        stdlib.extractall(packs / "stdlib", [name for name in stdlib.namelist() if not name.startswith(unused)])
        for pack, xml_part in XML_BY_PACK.items():
            wanted = ("xml/__init__", "xml/parsers/", xml_part)
            stdlib.extractall(packs / pack, [name for name in stdlib.namelist() if name.startswith(wanted)])


def _copy_libraries(packs: Path) -> None:
    """Copy each third-party library into its pack's folder, under `packs`."""
    for pack, names in LIBRARIES_BY_PACK.items():
        for name in names:
            shutil.copytree(WHEELS / name, packs / pack / name, ignore=UNUSED_FILES)


def _trim_libraries(packs: Path) -> None:
    """Delete the parts of the copied libraries that we never use, and put empty modules where they import them."""
    libraries = packs / "libraries"
    for library, names in UNUSED_BY_LIBRARY.items():
        for path in (libraries / library / name for name in names.split()):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
    for pattern in UNUSED_OF_TZDATA:
        for file in (libraries / "tzdata" / "zoneinfo").glob(pattern):
            file.unlink()
    # bidi would import its Rust half here, and we use only its Python half.
    (libraries / "bidi" / "__init__.py").write_text("")
    # reportlab and pypdf import Pillow as they load, though we never have them use it.
    (libraries / "PIL").mkdir()
    (libraries / "PIL" / "__init__.py").write_text('__version__ = "none"')
    (libraries / "PIL" / "Image.py").write_text("")


def _copy_printkit(packs: Path) -> None:
    """Copy our own code and templates into their pack's folder, and the workbook reader into its own pack's too."""
    package = packs / "printkit" / "printkit"
    shutil.copytree(ROOT / "printkit", package, ignore=shutil.ignore_patterns("__pycache__", "cli"))
    source_files = shutil.ignore_patterns("*.svg", "*.py*", "*.po", "*.pot")
    shutil.copytree(ROOT / "templates", package / "templates", ignore=source_files)
    shutil.copytree(package / "inputs" / "guests" / "workbook", packs / "workbooks" / "workbook")


def _copy_fonts(packs: Path, first_fonts: Collection[str]) -> None:
    """Copy each family of fonts into a pack of its own. The families of `first_fonts` share the pack "fonts"."""
    first_families = {pack_of(name) for name in first_fonts}
    for font in (ROOT / "fonts").glob("*.ttf"):
        family = pack_of(font.stem)
        folder = packs / ("fonts" if family in first_families else family) / "printkit" / "fonts"
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(font, folder)


def _split_off_languages(packs: Path) -> None:
    """Move each language's catalogues, and Babel's data for it, into a pack of their own. Delete other locales."""
    locales = packs / "libraries" / "babel" / "locale-data"
    for code in LANGUAGES:
        catalogues = packs.glob(f"printkit/printkit/templates/{code}/*.mo")
        regions = locales.glob(f"{code}_[A-Z0-9][A-Z0-9]*.dat")  # and not other alphabets, such as en_Shaw
        for file in [*catalogues, *locales.glob(f"{code}.dat"), *regions]:
            _old_pack, *path_in_pack = file.relative_to(packs).parts
            target = packs.joinpath(f"language-{code}", *path_in_pack)
            target.parent.mkdir(parents=True, exist_ok=True)
            file.rename(target)
    for file in locales.glob("*.dat"):
        if file.stem != "root":
            file.unlink()
