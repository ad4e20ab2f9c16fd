"""The guest links' stored formats: the records that the guest page shows, and how they are packed into an address.

A link that was sent or printed must open in every later release. So a field may be added, but never renamed or given
another meaning. A field that is empty is left out of the link.
"""

import base64
import json
import zlib
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING
from urllib.parse import urljoin

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

FORMAT = 1
GUEST_PAGE = "guest/"  # where the guest page is, beside the host's page
LONGEST_RUN = 200  # characters between hyphens, since iMessage is reported to cut a link at a run of about 300


@dataclass(frozen=True)
class GuestAddress:
    """A piece of the host's text that is a web address, an email address or a phone number."""

    text: str  # exactly as it appears in the sentences
    href: str  # in ASCII, and beginning with http:, https:, mailto: or tel:


@dataclass(frozen=True)
class GuestEvent:
    """The calendar event. Its times are written as in an .ics file, and are those of the host's own file."""

    uid: str
    start: str  # 20271217T230000Z with a zone, 20271217T180000 with none, or 20271217 for a whole day
    end: str
    offset: int | None = None  # minutes by which the party's clocks are ahead of UTC at the start, if it has a zone


@dataclass(frozen=True)
class GuestWords:
    """All that the guest page says in one language, in reading order."""

    lang: str  # a language tag, such as "en" or "pt-BR"
    invited: str  # the words before the game's name
    game: str
    title: str = ""
    date: str = ""
    times: tuple[str, ...] = ()
    place: str = ""
    host: str = ""
    bring: tuple[str, ...] = ()
    teaser: tuple[str, ...] = ()  # how the game goes, in a sentence or two
    note: str = ""  # This may have several lines.
    reply: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()  # The first line of each is its lead.
    summary: str = ""  # the calendar event's name, if that is neither the title nor the game


@dataclass(frozen=True)
class GuestPage:
    """Everything that a guest link carries."""

    style: str
    words: tuple[GuestWords, ...]  # in the party's language, and then in any second language
    accent: str = ""  # the host's own colour as #rrggbb
    elephant: bool = False  # whether the picture is the elephant, and not the gifts
    event: GuestEvent | None = None
    url: str = ""  # the event's own link, in ASCII
    addresses: tuple[GuestAddress, ...] = ()


@dataclass(frozen=True)
class TitledList:
    """A heading, and the items under it."""

    title: str
    items: tuple[str, ...]  # An item may have several lines, and the first is then its lead.


@dataclass(frozen=True)
class ListsPage:
    """Everything that a link to some lists carries, such as the results of a game."""

    style: str
    lang: str
    heading: str
    lists: tuple[TitledList, ...]
    title: str = ""  # the party's, under the heading
    note: str = ""  # in small print at the end
    accent: str = ""
    elephant: bool = False


def pack_guest_link(site: str, page: GuestPage) -> str:
    """Return the address that shows this invitation, on the guest page beside the host's page at `site`."""
    return guest_address(site, "", compress_record(page))


def pack_lists_link(site: str, page: ListsPage) -> str:
    """Return the address that shows these lists on the guest page. With no `site`, it is relative to the host's page.

    >>> results = TitledList("Who has what", ("Ana\\nA mug", "Ben\\nSocks"))
    >>> pack_lists_link("https://example.org/", ListsPage("festive", "en", "Results", (results,)))[:34]
    'https://example.org/guest/#lists1-'
    """
    return guest_address(site, "lists", compress_record(page))


def compress_record(record: "DataclassInstance") -> bytes:
    """Return a record as JSON that is compressed with zlib, without its empty fields."""
    contents = asdict(record, dict_factory=_without_empty_fields)
    return zlib.compress(json.dumps(contents, ensure_ascii=False, separators=(",", ":")).encode(), level=9)


def guest_address(site: str, kind: str, packed: bytes) -> str:
    """Return the guest page's address with these bytes after the #. `kind` says what they are: "" for an invitation."""
    # A QR code holds capitals and digits more tightly than other text, so Base32 makes a smaller code than Base64.
    letters = base64.b32encode(packed).decode().rstrip("=")
    runs = [letters[start : start + LONGEST_RUN] for start in range(0, len(letters), LONGEST_RUN)]
    return f"{urljoin(site, GUEST_PAGE)}#{kind}{FORMAT}-{'-'.join(runs)}"


def _without_empty_fields(fields: list[tuple[str, object]]) -> dict[str, object]:
    """Return a record's fields as a dict, without those that are empty or false. The number 0 stays."""
    return {name: value for name, value in fields if value not in (None, "", ()) and value is not False}
