"""The sheet of the host's guide for a game with remote players: the key to their gifts' labels, and what to do."""

from collections import Counter
from functools import cache

from printkit.kit.headings import masthead, with_subheading
from printkit.kit.pieces.guide import LARGE_PRINT_LAYOUTS, LAYOUTS
from printkit.kit.steal.context import StealContext
from printkit.kit.styles import SPACE
from printkit.party.remote import label_text, remote_gifts
from printkit.pdf.accessible_blocks import list_item
from printkit.pdf.blocks import Block, gap, paragraph, paragraph_with_lead, side_by_side, with_gaps
from printkit.pdf.measure import text_width
from printkit.pdf.pagination import paginate

KEY_COLUMNS, LARGE_PRINT_KEY_COLUMNS = 3, 2


def sheets(context: StealContext) -> list[Block]:
    """Lay out a circle's key and the steps of playing by video. Return no sheets if nobody in it is remote."""
    style, words, width = context.style, context.words, context.width
    if not words.facts["has=remote"]:
        return []
    heading = cache(lambda size: masthead(context, words.say("steal/remote.guide.eyebrow"), size))

    @cache
    def body(font_size: float) -> list[Block]:
        """Return the key and the steps at this font size."""
        bold, regular = style.bold(font_size, style.main), style.text(font_size)
        caution = paragraph(words.say("steal/remote.guide.secret"), style.text(font_size, style.muted), width)
        key = with_gaps([caution, *_key_rows(context, font_size)], gap(font_size * 0.3, font_size * 0.5))
        steps = [
            paragraph_with_lead(step.lead, bold, step.body, regular, width)
            for step in words.clauses("steal/remote.steps")
        ]
        spaced_steps = with_gaps(steps, gap(font_size * 0.42, font_size * 0.5))
        return [
            *with_subheading(context, words.say("steal/remote.guide.key"), width, key),
            gap(2 * SPACE, 2 * SPACE),
            *with_subheading(context, words.say("steal/remote.guide.steps"), width, spaced_steps),
        ]

    choices = LARGE_PRINT_LAYOUTS if style.large_print else LAYOUTS
    return paginate(([heading(size), gap(SPACE, SPACE), *body(font)] for size, font in choices), context.height)


def _key_rows(context: StealContext, font_size: float) -> list[Block]:
    """Return the key in rows of a few labels each, with the name of its gift's owner beside each label."""
    style, owners = context.style, _owner_by_label(context)
    columns = LARGE_PRINT_KEY_COLUMNS if style.large_print else KEY_COLUMNS
    label_style, name_style = style.bold(font_size, style.accent), style.text(font_size)
    width, left = context.width / columns, max(text_width(label, label_style) for label in owners) + SPACE
    entries = [
        list_item(paragraph(label, label_style, left), left, paragraph(name, name_style, width - left - SPACE))
        for label, name in owners.items()
    ]
    rows = (entries[start : start + columns] for start in range(0, len(entries), columns))
    return [side_by_side([(column * width, entry) for column, entry in enumerate(row)]) for row in rows]


def _owner_by_label(context: StealContext) -> dict[str, str]:
    """Return whose each remote gift is. Players with no name, or the same one, go by their number on the roster."""
    words = context.words
    names = dict(enumerate(map(words.name, context.plan.named_in(context.circle))))
    times_named, owners = Counter(names.values()), {}
    for number, place in remote_gifts(context.plan, context.circle):
        name = names.get(place, "")
        if not name or times_named[name] > 1:
            key = "name-and-number" if name else "number"
            name = words.say(f"steal/remote.guide.{key}", name=name, number=place + 1)
        owners[label_text(number)] = name
    return owners
