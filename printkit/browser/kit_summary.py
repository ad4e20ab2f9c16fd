"""What the page says of a drawn kit: how many sheets, which to cut, and what each one is."""

import re
import unicodedata

from printkit.api import Kit, Prepared
from printkit.browser.protocol import KitSummary
from printkit.form import Wording, read_aloud, split_graphemes

MOST_STEM_CHARACTERS = 50
WORD_CATEGORIES = ("L", "N", "Mn", "Mc", "Pc")  # Unicode's letters, numbers, marks on letters, and the underscore
SILENT_IN_A_WORD = re.compile("['’\u200d\ufe00-\ufe0f]")  # apostrophes, the joiner and variation selectors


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
        "secretSheets": _secret_sheets(kit, prepared),
        "readAloud": read_aloud(prepared.plan) if prepared.plan and set(kit.pages) != {"invitation"} else None,
        "size": prepared.printing.paper.size,
        "fileName": file_stem(title, fallback=wording.say("sheets.file")) + ".pdf",
    }


def _secret_sheets(kit: Kit, prepared: Prepared) -> list[int]:
    """Return the numbers of the sheets that show who gives to whom, which are a draw's slips unless they are sealed."""
    printing = prepared.printing
    if not printing.draw or printing.sealed:
        return []
    return [page for piece, pages in kit.pages.items() if piece == "slips" for page in pages]


def file_stem(title: str, fallback: str) -> str:
    """Return a title as a file name with no ending, such as "zoës-party", or `fallback` if the title has no words.

    A letter keeps its marks, such as the vowels of Hindi or Thai, and a long name is never cut between the two.
    """
    text = SILENT_IN_A_WORD.sub("", unicodedata.normalize("NFC", title.lower()))
    spaced = "".join(char if unicodedata.category(char).startswith(WORD_CATEGORIES) else " " for char in text)
    stem = ""
    for letter in split_graphemes("-".join(spaced.split())):
        if len(stem + letter) > MOST_STEM_CHARACTERS:
            break
        stem += letter
    return stem.strip("-") or fallback
