"""The screen of a steal game, as JSON. `make protocol` generates the page's TypeScript from these types."""

from typing import Literal, TypedDict

from printkit.board.protocol import Button, Countdown, Frame, GameFrame


class Turn(TypedDict):
    """The headline that says whose move it is."""

    why: str  # such as "Robbed by Ben"
    who: str
    slip: str  # such as "Number 2", for a player who also has a name
    next: str  # who is called after this round


class Gift(TypedDict):
    """A gift that is out of the pile."""

    name: str  # such as "Gift 3"
    label: str  # such as "R2" for a remote player's gift, or "" for one in the room
    note: str  # what it is, if the host has said
    holder: str
    seat: int | None  # its holder's, or null if no player has it for certain
    isRemoteHolder: bool
    marks: int  # how often it has been stolen
    marksInWords: str
    frozen: str  # the host's word for frozen if it is, or else ""
    isWrapped: bool
    cause: str | None  # the key in `objections` of why it can't be taken, or null if it can
    choices: list[Button]  # the ways to take it, which are several if the mover must pick a gift to give up


class Player(TypedDict):
    called: str  # what the board calls them, by name or else by number
    name: str
    slip: str
    hasLeft: bool
    mayLeave: bool
    leaveLabel: str  # on the button that takes them out of the game with their share
    isRemote: bool
    call: Button | None  # says that a remote player has dropped off the call, or is back


class DieRoll(TypedDict):
    """The roll that a player needs before they may steal."""

    face: int | None  # null until it is rolled
    needs: str  # says which faces allow a steal


class GameTime(TypedDict):
    """How long the game has taken, and when it will end."""

    gone: str
    ends: str
    advice: str  # says when to call pile only, if the host has set a finish
    isPileOnlyDue: bool
    isPaused: bool


class HostActions(TypedDict):
    """Which of the host's own actions are possible now."""

    undo: bool
    join: bool
    leave: bool
    pileOnly: bool
    trade: bool


class Rulings(TypedDict):
    """What the host's guide says about players who come late or leave early."""

    latecomer: str
    leaving: str


class PaceOffer(TypedDict):
    """A button that gives the party the pace at which this game was really played."""

    label: str
    change: dict[str, str]  # new values for the form's fields


class Summary(TypedDict):
    """What the whole room may see once the game is over."""

    toDo: str  # what the rules still have the room do, or ""
    facts: list[str]
    mostStolen: list[int]  # indexes into `gifts`


class ResultRow(TypedDict):
    lead: str  # such as a player's name
    rest: str  # such as their gift


class ResultList(TypedDict):
    heading: str
    rows: list[ResultRow]


class Results(Summary):
    """The host's results, which say who brought each remote gift."""

    pace: str  # which pace to plan with next time, or "". It is in nothing that the host shares.
    offer: PaceOffer | None
    heading: str  # the party's title
    lists: list[ResultList]  # these account for every player and every gift
    posting: ResultList | None  # the last of `lists`, in a game with remote players
    namesNote: str  # says that the results have names in them
    text: str  # the whole results, to copy
    link: str  # to the results on the guest page, relative to the host's page


class StealView(Frame):
    """What the whole room may see of a steal game. It says who brought a gift only as they unwrap it on camera."""

    kind: Literal["steal"]
    turn: Turn
    hint: str  # what the mover may do
    news: str  # what has just happened
    camera: str  # whose camera to watch, or ""
    question: str  # what the second step of a move asks, or ""
    main: Button | None  # the move that takes no other player's gift
    picks: list[Button]  # in place of `main`, a button for each wrapped gift that the mover may have picked
    bowl: list[Button]  # a button for each player whom the host may have drawn
    die: DieRoll | None
    timer: Countdown | None
    gifts: list[Gift]
    latest: int | None  # the gift that last moved
    opened: int | None  # the gift that the last event unwrapped
    stolen: int | None  # the gift that the last event took from another player
    pile: list[str]  # the tags of the gifts still to come
    freeze: int | None  # how many steals freeze a gift
    time: GameTime | None  # null once the game is over
    summary: Summary | None  # null until the game is over


class StealScreen(StealView, GameFrame):
    """A steal game as the host's window has it, from its first move to its results."""

    skip: Button | None  # takes the mover out of the game, if nobody answers to their number or name
    cards: str  # which remote gifts' cards the host must now put in the pile or take out, or ""
    toDescribe: int | None  # the gift that "What is it?" asks about
    objections: dict[str, tuple[str, str]]  # why a gift can't be taken, by cause: a lead sentence, and the rest
    players: list[Player]  # by seat
    guests: list[str]  # the party's names that no seat has
    remoteGuests: list[str] | None  # those of `guests` who join by video, or null unless there is a room and a call
    may: HostActions
    rulings: Rulings
    longestTyped: int  # the most characters in a name or a note
    end: Results | None  # null until the game is over
