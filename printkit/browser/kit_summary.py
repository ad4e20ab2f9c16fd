"""What the page says of a drawn kit: how many sheets, which to cut, and what each one is."""

import re

from printkit.api import Kit, Prepared
from printkit.form import Wording

LONGEST_FILE_NAME = 50


def kit_summary(kit: Kit, prepared: Prepared, wording: Wording) -> dict[str, object]:
    book = wording.book
    to_cut = sorted(page for pages in kit.to_cut.values() for page in pages)
    steps = (
        wording.say(f"sheets.{step}", count=len(pages), sheets=wording.spans(pages))
        for step, pages in (("cut", to_cut), ("labels", kit.on_labels))
    )
    pieces = {page: f"event.bookmarks.{piece}" for piece, pages in kit.pages.items() for page in pages}
    only = prepared.printing.only
    part = book.look_up(f"event.bookmarks.{min(only)}") if len(only) == 1 else ""
    return {
        "count": wording.say("sheets.count", count=kit.sheets),
        "see": wording.say("sheets.see", count=kit.sheets),
        "steps": " · ".join(filter(None, steps)),
        "sheets": [
            wording.say(
                "sheets.name", number=page, total=kit.sheets, what=book.look_up(pieces.get(page, "contents.heading"))
            )
            for page in range(1, kit.sheets + 1)
        ],
        "size": prepared.printing.paper.size,
        "fileName": file_name(f"{prepared.party.event.title} {part}", wording.say("sheets.file")) + ".pdf",
    }


def file_name(title: str, untitled: str) -> str:
    return "-".join(re.findall(r"\w+", re.sub("['’]", "", title.lower())))[:LONGEST_FILE_NAME].strip("-") or untitled
