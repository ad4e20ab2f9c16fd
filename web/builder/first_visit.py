"""Prints the path in the package of each module and template that the page uses for the games of a first visit."""

import sys
from pathlib import Path

from printkit.browser.packs import PACKAGE
from printkit.languages import WRITING
from printkit.resources import TEMPLATES

# These can be played offline without ever having been chosen. Any other family is fetched when it is first needed.
FAMILIES_OF_A_FIRST_VISIT = ("steal", "dice", "story")


def main() -> None:
    """Check a party in each of those families, as the page does, and print the files that this imported or opened."""
    opened: list[object] = []
    sys.addaudithook(lambda event, details: opened.append(details[0]) if event == "open" else None)
    _check_parties()
    files = {Path(str(file)) for file in (*opened, *(getattr(each, "__file__", "") for each in sys.modules.values()))}
    for file in sorted(files):
        # The page's copy of the package has the templates inside it.
        if file.is_relative_to(PACKAGE):
            print(file.relative_to(PACKAGE).as_posix())
        elif file.is_relative_to(TEMPLATES) and WRITING not in file.parts:
            print(file.relative_to(TEMPLATES.parent).as_posix())


def _check_parties() -> None:
    """Check a blank form, and each game with named players who have too little time, which brings suggestions."""
    from printkit.browser.session import Session  # only now, so that the files which it reads as it loads are seen
    from printkit.form.rows import Row
    from printkit.game.families import FAMILIES

    session = Session("en", country="")
    session.check({"values": {}, "rows": [], "review": {}})
    rows: list[Row] = [{"id": name, "name": name, "plays": True} for name in "ABCDEF"]
    for family in FAMILIES:
        if family.name in FAMILIES_OF_A_FIRST_VISIT:
            values = {"preset": family.usual_preset, "minutes": "5"}
            session.check({"values": values, "rows": rows, "review": {}})


if __name__ == "__main__":
    main()
