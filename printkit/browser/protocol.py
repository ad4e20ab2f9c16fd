"""The JSON that the page and Python exchange: the form's description, the host's draft, and what is said of a draft.

The requests themselves are the methods of `Session`. `make protocol` generates web/src/python/protocol.ts from those
and from these types, with their docstrings and trailing comments.
"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NotRequired, TypedDict

from printkit.api import Level
from printkit.browser.description_types import Field, FormDescription, Option
from printkit.browser.description_types import PageWord as PageWord
from printkit.form import NameNote, ReadAloud, Row

if TYPE_CHECKING:  # importing it would load the guest-list reader, which the first preview needn't wait for
    from printkit.form.review import Seen, StoredEdit


class FileValue(TypedDict):
    """One of the host's files, as the value of a field."""

    name: str
    id: NotRequired[str]  # absent if a party file only named the file


Value = str | bool | list[str] | FileValue  # what one field of the form holds
Values = dict[str, Value]  # by the field's id
Change = dict[str, Value | None]  # new values by the field's id, where null clears the field


class Review(TypedDict, total=False):
    """What the host has done to a guest list that they have yet to confirm."""

    edits: Mapping[str, "StoredEdit"]  # by the key of a line
    mode: Literal["add", "replace", "both"]  # what it does to the rows; "both" is for a stored party that has both
    amendments: Mapping[str, "StoredEdit"]  # the edits that the device stored in format 1, by that format's keys
    digests: Mapping[str, str]  # after a reload, the digest of the contact that each stand-in in a pasted list replaced


class KeptGame(TypedDict):
    """A preset that the host has used, as they left it."""

    preset: str
    values: Values  # of the fields that belong to a preset or to its family
    onOffer: NotRequired[Values]  # as in a draft, if it was left before Python had answered


class SentLinks(TypedDict):
    """Whose private links the host has copied or shared."""

    digest: str  # of all the links as they were then
    names: list[str]


class KeptDraw(TypedDict):
    """A party's draw of names, and how far the host has got with it."""

    file: str  # the text of the draw's file
    names: dict[str, str]  # each person's name in that file, by their row's id
    isSaved: NotRequired[bool]  # whether the host has asked for a copy of this file, or opened it from one
    seen: NotRequired[list[str]]  # who has looked at their recipient while the phone was passed round
    sent: NotRequired[SentLinks]


class Draft(TypedDict):
    """The party as the host has it in the form."""

    values: Values  # all but `names`, which are the rows
    rows: Sequence[Row]  # the host's own list of people
    review: Review
    games: NotRequired[Sequence[KeptGame]]  # the other presets that this party has used, the latest first
    onOffer: NotRequired[Values]  # another preset's settings, until Python has said which of them this one inherits
    sentLink: NotRequired[str]  # the digest of the guests' link that the host last copied or shared
    draw: NotRequired[KeptDraw]  # it stays while the host looks at other games
    earlierDraws: NotRequired[list[str]]  # the files of the draws whose pairs a new one avoids
    isHostInDraw: NotRequired[bool]  # absent until the host has said
    showsInvitation: NotRequired[bool]  # previews the invitation in place of the kit, and is never stored


class Fix(TypedDict):
    """A button that changes some of the form's fields."""

    label: str
    note: str
    change: Change


class Problem(TypedDict):
    """An error, a warning or a piece of advice, in a host's words."""

    level: Level
    field: str  # the id of the field that it is shown under, or ""
    message: str
    hint: str
    fixes: list[Fix]
    canRetry: NotRequired[bool]  # whether a connection would cure it


class Line(TypedDict):
    """One person or line of a guest list under review."""

    key: str  # under which the host's edits to it are kept
    line: int
    name: str
    plays: bool
    isUnsure: bool
    reason: str
    seen: "Seen"


class Proposal(TypedDict):
    """A guest list as it was read, which the host has yet to confirm."""

    summary: str
    players: str  # says how many would play, and names the first few
    lines: list[Line]
    rows: list[Row] | None  # the host's list if they use these names, or null if they can't yet
    caution: str  # what to know before using them
    others: str  # says what becomes of the host's own players who aren't on it
    turn: Fix | None  # makes each yes mean no, and each no mean yes


class OtherTime(TypedDict):
    """A button that gives the game more time, with the words that lead up to it."""

    lead: str
    fix: Fix


class Estimate(TypedDict):
    """How long the game takes, and how to make it fit."""

    isOver: bool  # whether it takes longer than the host has allowed
    headline: str
    detail: str
    fixes: list[Fix]  # changes to the game that would make it fit
    otherTime: OtherTime | None


DrawState = Literal["no-names", "unconfirmed", "blocked", "ready", "drawn", "out-of-date", "unusable"]


class DrawStatus(TypedDict):
    """How a party's draw of names stands."""

    state: DrawState
    made: str  # says how many people the party's draw has and when it was made, or is "" if there is none
    fileName: str  # the name to save that draw under
    isUpdated: bool  # whether an update has changed any of its slips
    detail: str  # says what the state means for the host
    names: list[str]  # everyone in the draw, while it is up to date
    earlier: list[str]  # the same as `made`, for each of the draft's `earlierDraws`


class Answer(TypedDict):
    """All that the form shows about a draft that has been checked."""

    ok: bool  # whether the kit can be drawn, or the invitation if the draft shows that
    awaitsFont: bool  # whether drawing it needs a font that has yet to be fetched
    problems: list[Problem]
    estimate: Estimate | None
    lengths: dict[str, str]  # how long the game that each family's card opens would take
    inherited: Change | None  # what the preset inherits of the draft's `onOffer`, if it has that
    outdatedLink: str  # the draft's `sentLink` if the guests' link has changed since, or ""
    hasEventMoved: bool  # whether the calendar event in that link has another time or place than the party has now
    isSitePrivate: bool  # whether the page is on localhost or a private network, where guests can't reach it
    canInvite: bool  # whether there can be an invitation, which needs no head count
    event: str  # the calendar event's day and times, or "" if there can be no event
    wholeKit: Fix | None  # goes back to the whole kit, if only some pieces are ticked
    fields: dict[str, Field]  # the fields that this party's own words describe differently
    swatches: dict[str, str]  # the colour that each colour field comes to, as #rrggbb
    usual: Values  # what each field shows while the host leaves it alone
    examples: dict[str, str]  # for the party's region and today's date, which the description doesn't know
    options: dict[str, list[Option]]  # for the fields whose choices come from the guest list
    proposal: Proposal | None
    rows: list[NameNote]  # for the few names that could be split, or won't print as they are typed
    regrouped: list[Row] | None  # the rows with the text of the fields in `movedToRows` applied, if there are any
    movedToRows: list[str]  # the fields about people, such as households, whose text in the draft is right
    draw: DrawStatus | None  # for a game in which names are drawn
    summaries: dict[str, str]  # a few words on what each closed fold holds
    notes: dict[str, str]  # a remark to show beside a field, by its id


class AnswerWithDigests(Answer):
    digests: list[str]  # one for each of the request's `contacts`


class KitSummary(TypedDict):
    """What the page says of a kit that has been drawn."""

    count: str  # such as "7 sheets"
    see: str  # the label of the button that shows them
    steps: str  # says which sheets to cut, and which go on labels
    sheets: list[str]  # a name for each sheet
    secretSheets: list[int]  # the numbers, from 1, of the sheets that show who gives to whom
    readAloud: ReadAloud | None  # for Play, in a game that has no board
    size: tuple[float, float]  # the paper's width and height, in points
    fileName: str


class Opening(TypedDict):
    """What Python would say of a form that nobody has touched."""

    answer: Answer
    summary: KitSummary


class Description(FormDescription):
    """All that the page shows before Python has loaded. It is written when the site is built."""

    opening: Opening


class Refusal(TypedDict):
    """The reply to a request that can't be met for this draft."""

    refusal: str  # a sentence for the host


class FileStem(TypedDict):
    stem: str  # the name for a file of this party, without its ending


class PlainText(FileStem):
    """The rules, the invitation or the calendar event, as text."""

    text: str


class GuestLink(TypedDict):
    """The link to the guests' page."""

    link: str
    digest: str  # changes whenever what the link shows does


class SharedValues(TypedDict):
    """The values to put in a link to the party."""

    values: Values


class PartyFile(TypedDict):
    """A party file for the host to download."""

    text: str
    fileName: str
    note: str  # says what the file leaves out, or is ""


class OpenedParty(TypedDict):
    """The party in a party file or a kit, as the form holds it."""

    values: Values | None  # null if it couldn't be opened, and then the problems say why
    rows: NotRequired[list[Row]]
    problems: list[Problem]
    isDraw: NotRequired[bool]  # whether it is a draw's file instead, for `open_draw`


class MadeDraw(TypedDict):
    """A draw that has just been made or updated."""

    draw: KeptDraw
    news: list[str]  # sentences on what an update changed
    problems: list[Problem]  # warnings and advice


class OpenedDraw(TypedDict):
    """A draw's file that the host has chosen, and has yet to say what to do with."""

    draw: KeptDraw
    made: str  # says how many people it has, and when it was made
    people: str  # names the first few of them
    isForOthers: bool  # whether its people are too different from the party's for it to be this party's draw
    rows: list[Row]  # the party's list if it takes this draw, with the households, rules and wishes that it lacked
    rowsForANewYear: list[Row] | None  # its people, households and pairs to avoid, for a party that has no names


class PersonsLink(TypedDict):
    """The link that shows one person whom they give to."""

    name: str
    link: str


class PrivateLinks(TypedDict):
    """Everyone's private link."""

    links: list[PersonsLink]
    digest: str  # changes whenever any of them does


class OwnSlip(TypedDict):
    """What one person sees when the phone is passed round."""

    recipient: str
    update: str  # says which update last changed it, or is ""
    details: list[str]  # the recipient's wishes, the budget and the date


WantedKind = Literal["pack", "file", "sheets", "picture", "photo"]  # "picture" is a PNG, and "photo" a JPEG


class Wanted(TypedDict):
    """Something that the page must supply before Python can answer a request."""

    kind: WantedKind
    name: str  # the name of the pack, or else the id of the host's file
