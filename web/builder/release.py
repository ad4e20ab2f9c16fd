"""Lays the files out as a site. Each goes in a folder named for its contents, so a browser keeps whichever a new
release hasn't changed, and no cache can mix two releases. index.html says where they all are."""

import hashlib
import re
import shutil
from pathlib import Path

from printkit.languages import ENGLISH, LANGUAGES
from printkit.words.phrasebook import phrasebook
from web.builder.places import HTML

SERVICE_WORKER = "service-worker.js"  # which must keep its address
WHEN_NEEDED = re.compile(r"(?!(libraries|printkit|fonts)\.).*\.xz|(page|example)-.*")
# These name other files, so they can only be placed after those.
NAMING_OTHERS = ("page.css", "licences.html")


def publish(files: Path, site: Path) -> None:
    shutil.rmtree(site, ignore_errors=True)
    listed: dict[str, dict[str, object]] = {}
    names = sorted({file.name for file in files.iterdir()} - {SERVICE_WORKER, *NAMING_OTHERS})
    for name in (*names, *NAMING_OTHERS):
        data = (files / name).read_bytes()
        if name in NAMING_OTHERS:
            for other, about in listed.items():
                data = data.replace(f"./{other}".encode(), f"../../{about['path']}".encode())
        path = f"files/{_digest(data)}/{name}"
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).write_bytes(data)
        listed[name] = {"path": path, "size": len(data), "isEssential": not WHEN_NEEDED.fullmatch(name)}
    shutil.copy(files / SERVICE_WORKER, site)
    words = {code: phrasebook(code).look_up("page.words") for code in LANGUAGES}
    page = HTML.get_template("index.html").render(words=words[ENGLISH], by_language=words, files=listed)
    (site / "index.html").write_text(page.replace("RELEASE", _digest(page.encode())), encoding="utf-8")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
