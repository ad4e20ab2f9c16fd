"""Lays out each piece, numbers the sheets of a big kit, and draws them all into a PDF."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from printkit.kit import table_of_contents
from printkit.kit.context import PartyContext
from printkit.kit.options import IN_BOTH_LANGUAGES, Piece, PrintOptions
from printkit.kit.pieces import invitation
from printkit.kit.result import Kit
from printkit.kit.sections import lay_out, wanted_pieces
from printkit.kit.table_of_contents import PieceSheets
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.pdf.attachment import Attachment
from printkit.pdf.blocks import stack
from printkit.pdf.document import Document, LineDefaults
from printkit.pdf.structure import Role, section_entries
from printkit.words.families import party_words

MOST_SHEETS_WITHOUT_CONTENTS = 8


def make_kit(
    party: Party,
    plan: Plan | None,
    printing: PrintOptions,
    attachment: Attachment | None,
    on_page: Callable[[int], None],
) -> Kit:
    """Lay out and draw a party's kit, and return the PDF with the page numbers of each piece.

    `party` must have been through `printable_party`. With no plan, only the invitations can be printed. `on_page` is
    called with each page's number.
    """
    plan = _plan_for(party, plan)
    wanted, words = wanted_pieces(plan, printing), party_words(party, plan)
    context = PartyContext(printing, words)
    pieces = list(lay_out(party, plan, printing, wanted))
    if second := party.in_second_language(printing.also_in):
        translations = lay_out(second, _plan_for(second, plan), printing, wanted & IN_BOTH_LANGUAGES)
        pieces = list(_with_translations(pieces, translations))
    sheet_count = sum(len(piece.sheets) for piece in pieces)
    has_contents = sheet_count > MOST_SHEETS_WITHOUT_CONTENTS and len({piece.piece for piece in pieces}) > 1
    numbered_out_of = sheet_count + 1 if has_contents else None

    doc = _new_document(context, printing.paper.size, on_page)
    if numbered_out_of:
        _draw_contents(doc, context, pieces, numbered_out_of)
    pages: dict[Piece, list[int]] = {}
    to_cut: dict[Piece, list[int]] = {}
    on_labels: list[int] = []
    previous_letter = ""
    for laid_out in pieces:
        numbers = _draw_piece(doc, context, laid_out, laid_out.letter != previous_letter, numbered_out_of)
        previous_letter = laid_out.letter
        pages.setdefault(laid_out.piece, []).extend(numbers)
        if laid_out.piece is Piece.TAGS and printing.labels:
            on_labels += numbers
        elif laid_out.is_cut:
            to_cut.setdefault(laid_out.piece, []).extend(numbers)
    return Kit(doc.finish(attachment), doc.page_count, pages, to_cut, on_labels)


def _draw_contents(doc: Document, context: PartyContext, pieces: list[PieceSheets], total_sheets: int) -> None:
    """Draw the first sheet of a big kit, which lists its pieces."""
    title = context.words.say("contents.heading")
    doc.new_page()
    doc.bookmark(title)
    with doc.element(Role.SECTION, section_entries(title, context.party.language)):
        table_of_contents.contents_sheet(context, pieces).draw(doc, 0, 0)
    table_of_contents.write_sheet_number(doc, context, None, total_sheets)


def _draw_piece(
    doc: Document, context: PartyContext, piece: PieceSheets, starts_circle: bool, numbered_out_of: int | None
) -> range:
    """Draw one piece's sheets on new pages, with its bookmark, and return their page numbers.

    A circle's first piece also gets the circle's bookmark. Each sheet says "Sheet 3 of 12" unless `numbered_out_of` is
    None.
    """
    doc.new_page()
    if piece.letter and starts_circle:
        doc.bookmark(context.words.say("event.circle", letter=piece.letter))
    title = table_of_contents.piece_name(piece, context.words)
    doc.bookmark(title, level=1 if piece.letter else 0)
    first_page = doc.page_count
    with doc.element(Role.SECTION, section_entries(title, piece.words.party.language)):
        for index, sheet in enumerate(piece.sheets):
            if index > 0:
                doc.new_page()
            sheet.draw(doc, 0, 0)
            if numbered_out_of:
                table_of_contents.write_sheet_number(doc, context, piece, numbered_out_of)
    return range(first_page, first_page + len(piece.sheets))


def make_phone_invitation(party: Party, plan: Plan | None, printing: PrintOptions) -> bytes:
    """Return the invitation as a PDF of one narrow page, with any second language under the first."""
    parties = filter(None, (party, party.in_second_language(printing.also_in)))
    contexts = [PartyContext(printing, party_words(version, _plan_for(version, plan))) for version in parties]
    page = stack([invitation.phone_layout(context) for context in contexts])
    doc = _new_document(contexts[0], (invitation.PHONE_WIDTH, page.height), lambda _: None)
    doc.new_page()
    page.draw(doc, 0, 0)
    return doc.finish()


def _new_document(context: PartyContext, size: tuple[float, float], on_page: Callable[[int], None]) -> Document:
    """Start an empty PDF with pages of this size, in the party's style and language, and with its title."""
    style = context.style
    lines = LineDefaults(style.line, style.line_weight)
    return Document(size, lines, style.fonts, context.words.title, context.party.language, on_page)


def _plan_for(party: Party, plan: Plan | None) -> Plan | None:
    """Return the plan with its party replaced by this one, such as a translation of it, or None if there is no plan."""
    return replace(plan, party=party) if plan else None


def _with_translations(pieces: list[PieceSheets], translations: Iterable[PieceSheets]) -> Iterator[PieceSheets]:
    """Yield each piece, followed by its version in the second language if there is one."""
    translation_of = {(translation.piece, translation.letter): translation for translation in translations}
    for original in pieces:
        yield original
        if translation := translation_of.get((original.piece, original.letter)):
            yield translation
