"""Tells which pack the page must fetch when a module or a data file is missing."""

import json
from pathlib import Path

PACK_OF_LIBRARY = {"chardet": "chardet", "pypdf": "pypdf", "icalendar": "icalendar"}
PACKAGE = Path(__file__).parent.parent
# It gives the pack of each of our own files that a first visit does without, by its path in the package. It is empty
# in the repository, and web/builder/game_packs.py fills in the page's copy.
PACK_LIST = PACKAGE / "browser" / "packs.json"


def pack_that_cures(error: ImportError | FileNotFoundError) -> str | None:
    """Return the name of the pack that has what `error` says is missing, or None if no download would help."""
    if isinstance(error, FileNotFoundError):
        missing = [Path(error.filename or "")]
    elif error.name in PACK_OF_LIBRARY:
        return PACK_OF_LIBRARY[error.name]
    else:
        # For `from package import module`, the error has the package in `name` and the module in `name_from`.
        module = PACKAGE.parent.joinpath(*str(error.name).split("."), getattr(error, "name_from", None) or "")
        missing = [module.with_suffix(".py"), module / "__init__.py"]
    pack_of_file: dict[str, str] = json.loads(PACK_LIST.read_text(encoding="utf-8"))
    return next((pack for path, pack in pack_of_file.items() if PACKAGE / path in missing), None)
