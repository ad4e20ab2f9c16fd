"""index.html and the service worker stand at the top of the site. The rest is in a folder named for its contents, so
that no cache can mix two releases."""

import hashlib
import re
import shutil
import tempfile
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from printkit.languages import ENGLISH, offered_tags, page_of
from web.builder import licences
from web.builder.opening import first_fonts, write_opening
from web.builder.packs import write_packs
from web.builder.places import SITE, WEB
from web.builder.scripts import bundle, write_workers

WHEN_NEEDED = re.compile(r"(?!stdlib|printkit).*\.zip|(page|example)-.*")  # the page caches these as it fetches them
HTML = Environment(loader=FileSystemLoader(WEB), autoescape=True, undefined=StrictUndefined)


def build(scratch: Path) -> None:
    files, packs = scratch / "files", scratch / "packs"
    files.mkdir()
    write_packs(files, packs, first_fonts())
    write_workers(files)
    write_opening(files)
    sizes = {file.name: file.stat().st_size for file in sorted(files.iterdir())}
    bundle("src/main.tsx", files / "main.js", SIZES=sizes, LANGUAGES=offered_tags())
    bundle("src/style/page.css", files / "page.css")
    words = page_of(ENGLISH, "page")["words"]
    licences.write_sources(files)
    _write_html("licences/page.html", files / "licences.html", words=words, parts=licences.parts())

    contents = [*sorted(files.iterdir()), WEB / "index.html"]
    release = hashlib.sha256(b"".join(file.read_bytes() for file in contents)).hexdigest()[:12]
    names = sorted(file.name for file in files.iterdir())
    later = [name for name in names if WHEN_NEEDED.fullmatch(name)]
    lists = {"ESSENTIALS": [name for name in names if name not in later], "WHEN_NEEDED": later}
    shutil.rmtree(SITE, ignore_errors=True)
    shutil.copytree(files, SITE / release)
    bundle("offline/service-worker.ts", SITE / "service-worker.js", RELEASE=release, **lists)
    _write_html("index.html", SITE / "index.html", words=words, release=release)


def _write_html(template: str, target: Path, **values: object) -> None:
    target.write_text(HTML.get_template(template).render(values), encoding="utf-8")


with tempfile.TemporaryDirectory() as folder:
    build(Path(folder))
print(f"Built {SITE.name}/")
