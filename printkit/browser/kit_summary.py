"""What the page says of a drawn kit: how many sheets, which to cut, and what each one is."""

import re

from printkit.api import Kit, Prepared
from printkit.browser.protocol import KitSummary
from printkit.form import Wording

MOST_STEM_CHARACTERS = 50


def kit_summary(kit: Kit, prepared: Prepared, wording: Wording) -> KitSummary:
    """Return the words that the page shows beside a drawn kit, with its paper size and the name to save it under."""
    book = wording.book
    to_cut = sorted(page for pages in kit.to_cut.values() for page in pages)
    steps = [
        wording.say("sheets.cut", count=len(to_cut), sheets=wording.spans(to_cut)),
        wording.say("sheets.labels", count=len(kit.on_labels), sheets=wording.spans(kit.on_labels)),
    ]
    heading_keys = {page: f"event.bookmarks.{piece}" for piece, pages in kit.pages.items() for page in pages}
    sheet_names = []
    for page in range(1, kit.sheets + 1):
        heading = book.look_up(heading_keys.get(page, "contents.heading"))
        sheet_names.append(wording.say("sheets.name", number=page, total=kit.sheets, what=heading))
    title = prepared.party.event.title
    if len(prepared.printing.only) == 1:
        (only_piece,) = prepared.printing.only
        title += " " + book.look_up(f"event.bookmarks.{only_piece}")
    return {
        "count": wording.say("sheets.count", count=kit.sheets),
        "see": wording.say("sheets.see", count=kit.sheets),
        "steps": " · ".join(filter(None, steps)),
        "sheets": sheet_names,
        "size": prepared.printing.paper.size,
        "fileName": file_stem(title, fallback=wording.say("sheets.file")) + ".pdf",
    }


def file_stem(title: str, fallback: str) -> str:
    """Return a title as a file name with no ending, such as "zoës-party", or `fallback` if the title has no words."""
    without_apostrophes = re.sub("['’]", "", title.lower())
    stem = "-".join(re.findall(r"\w+", without_apostrophes))
    return stem[:MOST_STEM_CHARACTERS].strip("-") or fallback
