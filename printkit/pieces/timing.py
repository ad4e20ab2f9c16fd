"""The timing card: the estimate, the three times that matter, and checkpoints on the way."""

from printkit.paper.blocks import Block, beside, fitted, flow, gap, panel, paragraph, run_in, stack
from printkit.paper.document import Align, Document
from printkit.paper.measure import width_of
from printkit.paper.styles import BANNER, BODY, CAPTION, HEADING, SMALL, SPACE, TITLE, WHITE
from printkit.pieces.job import Job
from printkit.pieces.parts import link_text, page_qr
from printkit.planning.schedule import Checkpoint, checkpoints, missing_out

PADDING = (16, 12)
BAR = 10
BLANK = 70  # a line to write a time on


def draw(job: Job) -> None:
    style, plan = job.style, job.plan
    width = job.doc.text_width - 2 * PADDING[0]
    marks = checkpoints(job.circle, plan.forecast, plan.schedule)
    count = missing_out(job.circle, plan.forecast, plan.schedule.pile_only_after)
    late = job.voice.clause("timing.late", *(["missing-out"] if count else []), *_plurality(count), count=count)
    inside = [
        _heading(job, width),
        *_timeline(job, width, marks),
        *_checkpoints(job, width, marks),
        gap(SPACE * 1.5),
        run_in(late.lead, style.bold(SMALL, style.accent), late.body, style.text(SMALL), width),
    ]
    card = panel(stack(inside), job.doc.text_width, PADDING, style.main, 1.4, None)
    flow(job.doc, [card] if card.height <= job.doc.room else inside)


def _plurality(count: int) -> list[str]:
    return ["single"] if count == 1 else []


def _heading(job: Job, width: float) -> Block:
    style, voice = job.style, job.voice
    code = page_qr(job)
    column = width - code.height - SPACE
    words = [
        paragraph(voice.say("timing.eyebrow"), style.caption(), column),
        fitted(voice.say("timing.estimate"), style.display(BANNER), column, TITLE),
        paragraph(voice.say("timing.about"), style.text(BODY, style.muted), column),
    ]
    link = link_text(job, width, "right")
    # A short link tucks in under its code, on the line that is already there.
    if width_of(f"{voice.say('timing.about')}    {job.plan.party.url}", style.text(BODY)) < width:
        top = beside([(0, stack(words[:2])), (width - code.height + SPACE, code)], centred=True)
        return stack([top, beside([(0, words[2]), (0, link)], centred=True)])
    return stack([beside([(0, stack(words)), (width - code.height, code)], centred=True), link])


def _timeline(job: Job, width: float, marks: list[Checkpoint]) -> list[Block]:
    style, schedule = job.style, job.plan.schedule
    pile_only, finish = schedule.pile_only_after, schedule.finish_after
    if pile_only is None or finish is None:
        times = [str(schedule.start or ""), "", str(schedule.finish or "")]
        return [gap(SPACE), _moments(job, width, times, width / 2)]
    split = width * pile_only / finish

    def bar(doc: Document, x: float, y: float) -> None:
        doc.rect(x, y, width, BAR, *doc.pen(style.main, 0.8, style.tint))
        doc.rect(x + split, y, width - split, BAR, *doc.pen(style.accent, 0.8, style.solid(style.accent)))
        if not style.tint:
            doc.lines([(x + at, y + BAR, x + at + 4, y) for at in range(round(split), round(width) - 4, 5)])
        for mark in marks:
            doc.circle(x + width * mark.minutes / finish, y + BAR / 2, 3, *doc.pen(style.main, 1, WHITE))

    times = [_time(job, 0), _time(job, pile_only), str(schedule.finish or _time(job, finish))]
    return [gap(SPACE * 1.5), Block(BAR + SPACE, bar), _moments(job, width, times, split)]


def _moments(job: Job, width: float, times: list[str], split: float) -> Block:
    """Start, pile-only and finish. Pile-only stands under its place on the bar, as near as its neighbours allow."""
    style = job.style
    type = style.figures(TITLE - 4)
    labels = [job.voice.say(f"timing.{name}") for name in ("start", "pile-only", "finish")]
    cell = max(BLANK, *(width_of(time, type) for time in times), *(width_of(each, style.caption()) for each in labels))
    cell += SPACE

    def moment(time: str, label: str, align: Align, is_pile_only: bool = False) -> Block:
        colour = style.accent if is_pile_only else None
        parts = [
            paragraph(time, style.figures(type.size, colour), cell, align),
            paragraph(label, style.caption(colour or style.muted), cell, align),
        ]
        if not (time and job.plan.schedule.start):
            parts.append(Block(3 * SPACE, lambda doc, x, y: doc.rule(x, y + 3 * SPACE, cell)))
        return stack(parts)

    middle = min(max(split - cell / 2, cell + SPACE), width - 2 * cell - SPACE)
    return beside(
        [
            (0, moment(times[0], labels[0], "left")),
            (middle, moment(times[1], labels[1], "centre", is_pile_only=True)),
            (width - cell, moment(times[2], labels[2], "right")),
        ]
    )


def _checkpoints(job: Job, width: float, marks: list[Checkpoint]) -> list[Block]:
    style, voice = job.style, job.voice
    per_row = 2 if style.large_print else max(len(marks), 2)
    pitch = (width + SPACE) / per_row
    column = pitch - SPACE - 16
    label, small = voice.say("timing.real-time"), style.text(CAPTION, style.muted)
    start = width_of(label, small) + SPACE / 2

    def checkpoint(mark: Checkpoint) -> Block:
        gifts = voice.say("timing.checkpoint.gifts", *_plurality(mark.gifts), count=mark.gifts)
        by = voice.say("timing.checkpoint.by", time=_time(job, mark.minutes))
        blank = Block(0, lambda doc, x, y: doc.rule(x + start, y + small.size * 1.1, column - start))
        words = [
            paragraph(gifts, style.bold(BODY), column),
            fitted(by, style.figures(HEADING - 2), column, style.legible(SMALL)),
            gap(SPACE * 1.25),
            blank,
            paragraph(label, small, column),
        ]
        return panel(stack(words), pitch - SPACE, (8, 5), None if style.tint else style.line, 0.4, style.tint)

    rows = (marks[at : at + per_row] for at in range(0, len(marks), per_row))
    return [
        stack([gap(SPACE * 1.5), beside([(index * pitch, checkpoint(mark)) for index, mark in enumerate(row)])])
        for row in rows
    ]


def _time(job: Job, minutes: int) -> str:
    return str(job.plan.schedule.clock(minutes) or job.voice.say("timing.minute", minutes=minutes))
