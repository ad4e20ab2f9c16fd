"""Prints the path in the package of each module and template that the page uses for the games of a first visit."""

import sys
from pathlib import Path

from printkit.browser.packs import PACKAGE
from printkit.resources import TEMPLATES

# These can be played offline without ever having been chosen. Any other family is fetched when it is first needed.
FAMILIES_OF_A_FIRST_VISIT = ("steal", "dice", "story")


def main() -> None:
    """Make a kit in each of those families, as the page does, and print the files that this imported or opened."""
    opened: list[object] = []
    sys.addaudithook(lambda event, details: opened.append(details[0]) if event == "open" else None)
    _check_parties()
    files = {Path(str(file)) for file in (*opened, *(getattr(each, "__file__", "") for each in sys.modules.values()))}
    for file in sorted(files):
        # The page's copy of the package has the templates inside it.
        if file.is_relative_to(PACKAGE):
            print(file.relative_to(PACKAGE).as_posix())
        elif file.is_relative_to(TEMPLATES):
            print(file.relative_to(TEMPLATES.parent).as_posix())


def _check_parties() -> None:
    """Check a blank form. Draw each game for named players, and check it with too little time, for suggestions."""
    # These are imported only now, so that the files which they read as they load are seen.
    from printkit.browser.protocol import Draft
    from printkit.browser.session import Session
    from printkit.form.rows import Row
    from printkit.game.families import FAMILIES

    session = Session("en", country="")
    session.check({"values": {}, "rows": [], "review": {}})
    rows: list[Row] = [{"id": name, "name": name, "plays": True} for name in "ABCDEF"]
    for family in FAMILIES:
        if family.name in FAMILIES_OF_A_FIRST_VISIT:
            draft: Draft = {"values": {"preset": family.usual_preset}, "rows": rows, "review": {}}
            session.draw(draft)
            session.check({**draft, "values": {**draft["values"], "minutes": "10"}})


if __name__ == "__main__":
    main()
