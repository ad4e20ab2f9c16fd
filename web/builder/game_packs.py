"""Moves what only one game needs out of the first download, into a pack named for its family, such as "game-draw"."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from printkit.browser.packs import PACK_LIST, PACKAGE
from printkit.game.families import FAMILIES
from printkit.languages import ENGLISH, WRITING
from printkit.words.phrasebook import FILES_THAT_FAMILIES_EXTEND
from web.builder.first_visit import FAMILIES_OF_A_FIRST_VISIT
from web.builder.paths import ROOT


def split_off_games(packs: Path) -> None:
    """Move each family's files from the folder of the pack "printkit" to its own pack's, both under `packs`.

    Whatever a first visit imports or reads stays, such as the usual story, in every language. The files that moved are
    listed where the page's Python looks.
    """
    package = packs / "printkit" / "printkit"
    used = _files_that_a_first_visit_uses()
    pack_of_file = {
        path: f"game-{family.name}"
        for family in FAMILIES
        for file in sorted(set(_files_of_family(package, family.name)))
        if _in_english(path := file.relative_to(package).as_posix()) not in used
    }
    for path, pack in pack_of_file.items():
        target = packs / pack / "printkit" / path
        target.parent.mkdir(parents=True, exist_ok=True)
        (package / path).rename(target)
    (package / PACK_LIST.relative_to(PACKAGE)).write_text(json.dumps(pack_of_file), encoding="utf-8")


def _files_of_family(package: Path, family: str) -> Iterator[Path]:
    """Yield a family's decks or stories in every language and, unless a first visit has it, its code and its words."""
    yield from package.glob(f"templates/*/{family}/{WRITING}/*.toml")
    if family in FAMILIES_OF_A_FIRST_VISIT:
        return
    yield from package.glob(f"*/{family}/**/*.py")
    # These are found by listing the folders, so nothing would notice that one was missing.
    words = package.glob(f"templates/{ENGLISH}/{family}/*.toml")
    yield from (file for file in words if file.stem not in FILES_THAT_FAMILIES_EXTEND)


def _in_english(path: str) -> str:
    """Return the path of a template's English counterpart. Any other path is returned as it is."""
    return re.sub(r"^templates/\w+/", f"templates/{ENGLISH}/", path)


def _files_that_a_first_visit_uses() -> set[str]:
    """Return the path in the package of each such file. A new process finds them, as this one has imported others."""
    command = [sys.executable, "-m", "web.builder.first_visit"]
    return set(subprocess.run(command, check=True, cwd=ROOT, stdout=subprocess.PIPE, text=True).stdout.splitlines())
