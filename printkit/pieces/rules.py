"""The sheet that the host reads aloud."""

from printkit.paper.blocks import Block, beside, fill_page, fitted, gap, panel, paragraph, run_in, spaced, stack
from printkit.paper.measure import width_of
from printkit.paper.styles import HEADING, LEAD, SMALL, SPACE
from printkit.pieces.job import Job
from printkit.pieces.parts import link_text, masthead, page_qr
from printkit.words.script import spoken_rules, welcome
from printkit.words.voice import Clause

# (size, whether a rule starts on its lead's line), in the order tried. Nothing read aloud is under 13 pt.
SETTINGS = ((15, False), (14, False), (13, False), (14, True), (13, True))
PADDING = 10


def draw(job: Job) -> None:
    voice, style = job.voice, job.style
    eyebrow = voice.say("rules.eyebrow")
    head = masthead(job, f"{voice.say('event.circle')} · {eyebrow}" if job.circle.letter else eyebrow)
    greeting, clauses, foot = welcome(voice), spoken_rules(voice), _foot(job)

    def layout(size: float, compact: bool) -> list[Block]:
        rules = [_rule(job, number, clause, size, compact) for number, clause in enumerate(clauses, start=1)]
        return [
            head,
            gap(SPACE / 2, SPACE),
            beside([(PADDING, paragraph(greeting, style.serif(size + 1), job.doc.text_width - PADDING))]),
            gap(SPACE, SPACE),
            *spaced(rules, gap(SPACE * (0.75 if size == LEAD else 1.5), 3 * SPACE)),
            gap(SPACE * 1.5, 3 * SPACE, fills=True),
            foot,
        ]

    # What can't fit one page carries over, and then it may as well be roomy.
    settings = [(style.legible(LEAD), False)] if style.large_print else [*SETTINGS, SETTINGS[1]]
    fill_page(job.doc, (layout(*setting) for setting in settings))


def _rule(job: Job, number: int, clause: Clause, size: float, compact: bool) -> Block:
    style, width = job.style, job.doc.text_width
    left = size * 2.5
    column = width - left - 2 * PADDING
    numeral = paragraph(str(number), style.display(size * 1.55, style.accent), left)
    badge = job.voice.say("rules.twice") if clause.twice else ""
    if compact and not clause.twice:
        words = run_in(clause.lead, style.bold(size), clause.body, style.text(size), column)
    else:
        lead = paragraph(clause.lead, style.bold(size + 1), column - width_of(badge, style.caption()) - SPACE)
        heading = beside([(0, lead), (0, paragraph(badge, style.caption(), column, "right"))], centred=True)
        words = stack([heading, paragraph(clause.body, style.text(size), column)])
    # The numeral's line is taller than its ink, so it is not allowed to set the rule's height.
    rule = beside([(0, Block(0, numeral.draw)), (left, words), (0, gap(size * 1.6))])
    if clause.twice:
        return panel(rule, width, (PADDING, SPACE * 0.75), style.accent, 1.1, style.tint)
    return beside([(PADDING, rule)])


def _foot(job: Job) -> Block:
    """The facts that guests ask for, with the code beside them."""
    style, width = job.style, job.doc.text_width
    code = page_qr(job)
    room = width - code.height - 2 * PADDING
    facts = job.voice.clauses("rules.facts")
    per_row = 2 if style.large_print or room < width / 2 + 100 else len(facts)
    cell = room / per_row

    def fact(clause: Clause) -> Block:
        value = fitted(clause.body, style.figures(HEADING), cell - SPACE, style.legible(SMALL))
        return stack([paragraph(clause.lead, style.caption(style.muted), cell), value])

    rows = [
        beside([(index * cell, fact(each)) for index, each in enumerate(facts[at : at + per_row])])
        for at in range(0, len(facts), per_row)
    ]
    link = [link_text(job, room)] if job.plan.party.url else []
    words = stack(spaced([*rows, *link], gap(SPACE)))
    line = Block(SPACE * (0.5 if link else 1.5), lambda doc, x, y: doc.rule(x, y, width, style.main, 0.8))
    return stack([line, beside([(PADDING, words), (width - code.height, code)], centred=True)])
