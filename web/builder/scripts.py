"""Bundles the page's TypeScript and CSS, with esbuild."""

import json
import shutil
import subprocess
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from printkit.languages import LANGUAGES, offered_tags
from printkit.words.phrasebook import phrasebook
from web.builder.dice_art import die_pictures
from web.builder.packs import compress
from web.builder.paths import NODE_MODULES, WEB

PDF_JS = NODE_MODULES / "pdfjs-dist" / "legacy" / "build"
PYODIDE = NODE_MODULES / "pyodide"
# These are far smaller as xz than as the gzip that a web server would send.
LARGEST_FILES = ("python.wasm", "python-worker.js", "pdf.js", "pdf-worker.js")
OLDEST_BROWSERS = "safari16.4,chrome112,firefox121"


def write_scripts(into: Path) -> None:
    """Write the page's scripts, stylesheets and WebAssembly into a folder.

    Every script is named .js, since not every web server knows what an .mjs file is.
    """
    bundle("src/browser-check.ts", into / "start.js", syntax="es2015")
    _bundle_page_and_parts(into)
    bundle("src/style/page.css", into / "page.css")
    room_notices = {code: phrasebook(code).look_up("room.notices") for code in LANGUAGES}
    bundle("src/board/main.tsx", into / "board.js", DIE_PICTURES=die_pictures(), ROOM_NOTICES=room_notices)
    bundle("src/board/style/board.css", into / "board.css")
    bundle("src/room-loader.ts", into / "room.js")
    bundle("offline/service-worker.ts", into / "service-worker.js")
    bundle("src/xz-worker.ts", into / "xz-worker.js")
    shutil.copy(PDF_JS / "pdf.min.mjs", into / "pdf.js")
    shutil.copy(PDF_JS / "pdf.worker.min.mjs", into / "pdf-worker.js")
    shutil.copyfile(PYODIDE / "pyodide.asm.wasm", into / "python.wasm")
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8")) | {"packages": {}}
    bundle("src/python/worker.ts", into / "python-worker.js", PYODIDE_LOCK=json.dumps(lock))
    with ThreadPoolExecutor() as pool:
        list(pool.map(_replace_with_xz, (into / name for name in LARGEST_FILES)))


def _bundle_page_and_parts(into: Path) -> None:
    """Write main.js, and a script such as part-draw.js for each file in src/parts/, which the page fetches on demand.

    The modules that more than one of those imports go into shared-*.js, so that there is one copy of their state.
    """
    parts = [f"part-{file.stem}={file}" for file in sorted((WEB / "src" / "parts").glob("*.ts*"))]
    output = [f"--outdir={into.absolute()}", "--splitting", "--chunk-names=shared-[hash]"]
    constants = {"LANGUAGES": offered_tags(), "DIE_PICTURES": die_pictures()}
    _run_esbuild(["main=src/main.tsx", *parts, *output], OLDEST_BROWSERS, constants)


def _replace_with_xz(file: Path) -> None:
    """Replace a file with a compressed copy, whose name has .xz added."""
    file.with_name(f"{file.name}.xz").write_bytes(compress(file.read_bytes()))
    file.unlink()


def bundle(source: str, target: Path, syntax: str = OLDEST_BROWSERS, **constants: object) -> None:
    """Bundle and minify the script or stylesheet `source`, a path under web/, into the file `target`.

    `syntax` is esbuild's target. With any but the default, the result is a classic script and not a module. Each of
    `constants` replaces the global of that name in the source.
    """
    _run_esbuild([source, f"--outfile={target.absolute()}"], syntax, constants)


def _run_esbuild(sources_and_output: list[str], syntax: str, constants: Mapping[str, object]) -> None:
    """Run esbuild with these arguments, and the options that every bundle has. `bundle` explains the other two."""
    module_format = "esm" if syntax == OLDEST_BROWSERS else "iife"
    options = [
        "--bundle",
        "--minify",
        f"--format={module_format}",
        f"--target={syntax}",
        "--log-level=warning",
        "--loader:.svg=dataurl",
    ]
    # Pyodide imports the first two only under Node, and our fonts are files of their own.
    left_out = ["--external:node:*", "--external:ws", "--external:*.ttf"]
    defined = [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]
    esbuild = shutil.which("esbuild", path=NODE_MODULES / ".bin") or "esbuild"
    subprocess.run([esbuild, *sources_and_output, *options, *left_out, *defined], check=True, cwd=WEB)
