"""Lays out each piece, numbers the sheets of a big kit, and draws them all into a PDF."""

from collections.abc import Callable, Iterable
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

SMALL_KIT = 8  # sheets, up to which it needs no contents


def make_kit(
    party: Party,
    plan: Plan | None,
    printing: PrintOptions,
    attachment: Attachment | None,
    on_page: Callable[[int], None],
) -> Kit:
    """`party` has been through printable.py. With no plan, only the invitations can be printed."""
    plan = plan and replace(plan, party=party)
    wanted, words = wanted_pieces(plan, printing), party_words(party, plan)
    context = PartyContext(printing, words)
    runs = list(lay_out(party, plan, printing, wanted))
    if second := party.in_second_language(printing.also_in):
        twins = lay_out(second, plan and replace(plan, party=second), printing, wanted & IN_BOTH_LANGUAGES)
        runs = _paired(runs, twins)
    total = sum(len(run.sheets) for run in runs) + 1
    is_big = total > SMALL_KIT + 1 and len({run.piece for run in runs}) > 1

    doc = _document(context, printing.paper.size, on_page)
    if is_big:
        doc.new_page()
        doc.bookmark(title := words.say("contents.heading"))
        with doc.element(Role.SECTION, section_entries(title, party.language)):
            table_of_contents.contents_sheet(context, runs).draw(doc, 0, 0)
        table_of_contents.write_sheet_number(doc, context, None, total)
    pages: dict[Piece, list[int]] = {}
    to_cut: dict[Piece, list[int]] = {}
    on_labels: list[int] = []
    for run, before in zip(runs, [None, *runs], strict=False):
        doc.new_page()
        if run.letter and not (before and before.letter == run.letter):
            doc.bookmark(words.say("event.circle", letter=run.letter))
        doc.bookmark(title := table_of_contents.piece_name(run, words), level=int(bool(run.letter)))
        numbers = range(doc.page_count, doc.page_count + len(run.sheets))
        with doc.element(Role.SECTION, section_entries(title, run.words.party.language)):
            for index, sheet in enumerate(run.sheets):
                if index:
                    doc.new_page()
                sheet.draw(doc, 0, 0)
                if is_big:
                    table_of_contents.write_sheet_number(doc, context, run, total)
        pages.setdefault(run.piece, []).extend(numbers)
        if run.piece is Piece.TAGS and printing.labels:
            on_labels += numbers
        elif run.is_cut:
            to_cut.setdefault(run.piece, []).extend(numbers)
    return Kit(doc.finish(attachment), doc.page_count, pages, to_cut, on_labels)


def make_phone_invitation(party: Party, plan: Plan | None, printing: PrintOptions) -> bytes:
    """A PDF of one narrow page, to make a picture of. Any second language stands under the first."""
    parties = filter(None, (party, party.in_second_language(printing.also_in)))
    contexts = [PartyContext(printing, party_words(each, plan and replace(plan, party=each))) for each in parties]
    page = stack([invitation.phone_layout(context) for context in contexts])
    doc = _document(contexts[0], (invitation.PHONE_WIDTH, page.height), lambda _: None)
    doc.new_page()
    page.draw(doc, 0, 0)
    return doc.finish()


def _document(context: PartyContext, size: tuple[float, float], on_page: Callable[[int], None]) -> Document:
    style = context.style
    lines = LineDefaults(style.line, style.line_weight)
    return Document(size, lines, style.fonts, context.words.title, context.party.language, on_page)


def _paired(runs: list[PieceSheets], twins: Iterable[PieceSheets]) -> list[PieceSheets]:
    """Puts each piece in the second language straight after its original."""
    twin_of = {(twin.piece, twin.letter): twin for twin in twins}
    return [each for run in runs for each in (run, twin_of.get((run.piece, run.letter))) if each]
