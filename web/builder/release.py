"""Lays the built files out as a site, with an index.html that lists where each one is.

Each file goes in a folder named for a hash of its contents. So a browser keeps the files that a new release hasn't
changed, and no cache can mix two releases.
"""

import hashlib
import re
import shutil
from pathlib import Path
from typing import TypedDict

from printkit.languages import ENGLISH, LANGUAGES
from printkit.words.phrasebook import phrasebook
from web.builder.paths import HTML

SERVICE_WORKER = "service-worker.js"  # Its address must be the same in every release.
# Only some visits need these: all but three of the packs, each language's own files, the scripts in src/parts/, the
# pictures for other apps, and the source that the licences page offers.
FETCHED_ON_DEMAND = re.compile(
    r"(?!(libraries|printkit|fonts)\.).*\.xz|(page|part|example|licences|icon|link)-.*|.*-source\.zip"
)
# These hold other files' paths, so they can only be hashed once those are known. The stylesheet's is one of them.
FILES_WITH_LINKS = ("page.css", "main.js", "manifest.json", *(f"licences-{code}.html" for code in LANGUAGES))
# A file such as python.wasm.xz is listed as python.wasm, and the page unpacks it as it arrives.
UNPACKED_BY_THE_PAGE = re.compile(r"(.+\.\w+)\.xz")


class PublishedFile(TypedDict):
    """A file's entry in the list that index.html gives the page."""

    path: str  # relative to the site's root
    size: int  # in bytes, as it is downloaded
    isEssential: bool  # True if the offline copy must have it even though it has never been used


def publish(files: Path, site: Path) -> dict[str, PublishedFile]:
    """Replace the folder `site` with a site made from the flat folder `files`. Return each file's entry, by name."""
    shutil.rmtree(site, ignore_errors=True)
    published: dict[str, PublishedFile] = {}
    names = sorted({file.name for file in files.iterdir()} - {SERVICE_WORKER, *FILES_WITH_LINKS})
    for name in (*names, *FILES_WITH_LINKS):
        data = (files / name).read_bytes()
        if name in FILES_WITH_LINKS:
            for other_name, other in published.items():
                data = data.replace(f"./{other_name}".encode(), f"../../{other['path']}".encode())
        path = f"files/{_short_hash(data)}/{name}"
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).write_bytes(data)
        listed_name = packed[1] if (packed := UNPACKED_BY_THE_PAGE.fullmatch(name)) else name
        is_essential = not FETCHED_ON_DEMAND.fullmatch(listed_name)
        published[listed_name] = {"path": path, "size": len(data), "isEssential": is_essential}
    shutil.copy(files / SERVICE_WORKER, site)
    words = {code: phrasebook(code).look_up("page.words") for code in LANGUAGES}
    page = HTML.get_template("index.html").render(words=words[ENGLISH], by_language=words, files=published)
    (site / "index.html").write_text(page.replace("RELEASE", _short_hash(page.encode())), encoding="utf-8")
    return published


def _short_hash(data: bytes) -> str:
    """Return the first 12 hex digits of the data's SHA-256. The service worker knows our folders by that length."""
    return hashlib.sha256(data).hexdigest()[:12]
