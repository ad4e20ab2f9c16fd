"""What a draw prints, read back from its PDFs, and what its private links hold."""

import re
from datetime import date

import pypdfium2
import pytest
import zxingcpp
from drawing import slow_except
from drawn_kits import LONGEST_WISH, NAMES, PARTY, drawn, links_of, many_names, pairs_of, pdf_of
from helpers import NOISE, URL, image_file, pages, pictures, text
from links import SITE, private_page
from PIL import Image
from preflight import faults, scan
from structure import Tagged

import printkit
from printkit.kit.styles import STYLES
from printkit.languages import LANGUAGES
from printkit.pdf.paper import LABEL_STOCK

WISHES = {"Ana": "wool socks, size 38", "Ben": "R&D <b> {x}"}
WITH_WISHES = PARTY | {"wishes": [f"{name}: {wish}" for name, wish in WISHES.items()]}
LONG_NAME = "Maximiliane Freifrau von Hohenzollern-Sigmaringen-Waldeck"
AWKWARD_NAMES = [LONG_NAME, "Ẹ̀kọ́", "王芳", "لَيْلَى", "प्रिया कृष्णा", "น้ำฝน"]
EVERY_PIECE = ["guide", "slips", "tags", "rules", "wish-cards", "invitation", "invitation-cards"]
GAME_NAMES = {
    "en": "Secret Santa",
    "de": "Wichteln",
    "es": "Amigo secreto",
    "es-ES": "Amigo invisible",
    "fr": "Père Noël secret",
    "fr-CA": "Pige de cadeaux",
    "pt": "Amigo Secreto",
}


def slips_in(pdf):
    """Return the text of each folded slip in an English kit, as a screen reader gets it."""
    return [slip for slip in Tagged(pdf).root.texts("P") if "giving to" in slip.lower()]


def scanned(pdf):
    """Return what each private link's QR code in a PDF holds, by its giver."""
    codes = [code for picture in pictures(pdf, 200) for code in scan(picture.convert("L"))]
    assert len(set(map(len, codes))) == 1  # A longer one would show who has the long wish.
    return {page["giver"]: page for page in map(private_page, codes)}


def wordings(prepared):
    return [finding.wording for finding in prepared.findings]


def test_each_giver_has_one_slip_with_their_recipient_and_only_that_persons_wishes():
    prepared = drawn(NAMES[::-1], **WITH_WISHES)
    expected = [
        f"For your eyes only {giver} Secret Santa · Maple Street You’re giving to {recipient} "
        + (f"Wishes: {WISHES[recipient]} " if recipient in WISHES else "")
        + "Budget: about $25 · Friday, December 24, 2027"
        for giver, recipient in sorted(pairs_of(prepared).items())
    ]
    assert [slip.lower() for slip in slips_in(pdf_of(prepared))] == [slip.lower() for slip in expected]


def test_only_the_slips_depend_on_the_draw_and_a_reprint_is_the_same():
    one, again, other = (pdf_of(drawn(seed=seed, **WITH_WISHES)) for seed in (0, 0, 1))
    assert one == again
    differs = [first != second for first, second in zip(pages(one), pages(other), strict=True)]
    assert differs == [False, True, True, False, False]  # the guide, two sheets of slips, the tags and the rules


def test_a_changed_slip_and_its_link_show_the_updates_number():
    settings = PARTY | {"updated": ["Dev", "Gus"], "site": SITE}
    whole, changed = drawn(**settings), drawn(**settings, only_changed=True)
    marked = [slip for slip in slips_in(pdf_of(whole)) if "Update" in slip]
    assert slips_in(pdf_of(changed)) == marked and len(pages(pdf_of(changed))) == 1
    for giver, slip in zip(["Dev", "Gus"], marked, strict=True):
        assert re.search(rf" {giver} .* {pairs_of(whole)[giver]} Update 2 ", slip)
    updates = {giver: private_page(link).get("update") for giver, link in links_of(whole).items()}
    assert updates == dict.fromkeys(NAMES) | {"Dev": 2, "Gus": 2}
    assert links_of(changed) == {giver: links_of(whole)[giver] for giver in ("Dev", "Gus")}


@pytest.mark.slow
def test_a_changed_sealed_slip_holds_the_updates_number():
    codes = scanned(pdf_of(drawn(**PARTY, updated=["Dev", "Gus"], site=SITE, only_changed=True, sealed=True)))
    assert {giver: page["update"] for giver, page in codes.items()} == {"Dev": 2, "Gus": 2}


def test_a_private_link_is_the_guest_page_with_one_pair():
    party = WITH_WISHES | {"note": "Soup at six.", "extra_rules": ["No gift cards."]}
    prepared = drawn(**party, site=SITE, also_in="de")
    links = links_of(prepared)
    assert len(set(map(len, links.values()))) == 1
    for giver, recipient in pairs_of(prepared).items():
        page = private_page(links[giver])
        assert (page.pop("giver"), page.pop("recipient")) == (giver, recipient)
        assert page.pop("wishes", None) == WISHES.get(recipient)
        assert not re.search("|".join([*NAMES, "socks"]), str(page))
    english, german = page["words"]
    assert (english["note"], german["game"], page["event"]["start"]) == ("Soup at six.", "Wichteln", "20271224T180000")
    assert english["bring"] == ["Spend about $25."]
    assert english["rules"][-1].endswith("No gift cards.")


def test_a_sealed_slip_prints_only_its_giver_and_its_code_holds_the_rest():
    settings = WITH_WISHES | {"names": NAMES[:4], "sealed": True, "site": SITE, "only": ["slips"]}
    prepared = drawn(**settings)
    pdf = pdf_of(prepared)
    codes = scanned(pdf)
    assert {giver: page["recipient"] for giver, page in codes.items()} == pairs_of(prepared)
    assert {page["recipient"]: page["wishes"] for page in codes.values() if "wishes" in page} == WISHES
    assert codes["Ana"]["words"][0]["bring"] == ["Spend about $25."] and "event" in codes["Ana"]
    other = drawn(seed=1, **settings)
    assert pairs_of(other) != pairs_of(prepared) and text(pdf_of(other)) == text(pdf)
    assert "socks" not in text(pdf)


def test_each_sealed_code_is_under_its_own_givers_name():
    pdf = pdf_of(drawn(NAMES[3::-1], **PARTY, sealed=True, site=SITE, only=["slips"]))
    (sheet,) = pictures(pdf, 200)
    corners = {code.text: code.position.top_left for code in zxingcpp.read_barcodes(sheet)}
    in_reading_order = sorted(corners, key=lambda link: 10 * corners[link].y + corners[link].x)
    givers = [private_page(link)["giver"] for link in in_reading_order]
    assert givers == re.findall("|".join(NAMES), text(pdf)) == NAMES[:4]


@pytest.mark.slow
@pytest.mark.parametrize(
    "wish",
    [NOISE[:399], "".join(chr(0x20000 + 97 * step) for step in range(400))],
    ids=["letters", "four bytes each"],
)
def test_a_sealed_code_gives_up_the_partys_details_and_never_a_wish(wish):
    prepared = drawn(NAMES[:3], **PARTY, wishes=[f"Ana: {wish}"], sealed=True, site=SITE, only=["slips"])
    pdf = pdf_of(prepared)
    (page,) = (page for page in scanned(pdf).values() if page["recipient"] == "Ana")
    assert (page["wishes"], page["words"]) == (wish.strip(), [{"lang": "en", "game": "Secret Santa"}])
    assert list(faults(pdf)) == []


def test_a_wish_that_no_font_has_gets_a_warning_and_stays_whole_in_a_link():
    prepared = drawn(**PARTY, wishes=["Ana: socks কি"], site=SITE, only=["slips"])
    assert wordings(prepared) == ["missing-character"]
    assert "Wishes: socks ________" in text(pdf_of(prepared))
    assert "socks কি" in [private_page(link).get("wishes") for link in links_of(prepared).values()]


def test_the_guide_describes_the_slips_that_go_with_it():
    folded, sealed = (text(pdf_of(drawn(only=["guide"], sealed=sealed, site=SITE))) for sealed in (False, True))
    assert "Fold twice" in folded and "scan" not in folded
    assert "Fold twice" not in sealed and "They scan it" in sealed
    assert all("Someone drops out" in guide and "Someone forgets" in guide for guide in (folded, sealed))


def test_the_guide_rules_and_tags_tell_one_story():
    guide, tags, rules = pages(pdf_of(drawn(only=["guide", "tags", "rules"])))
    after_a_dropout = guide.partition("Someone drops out")[2].partition("Someone joins")[0]
    assert "Give everyone their slip again" in after_a_dropout
    assert "leave unsigned" in guide and "not sign" in tags and "The tag isn’t signed" in rules
    assert "goes next, unless they’ve had their turn" in rules


@pytest.mark.parametrize(("settings", "count"), [({}, 10), ({"spares": 0}, 8), ({"labels": "5160"}, 30)])
def test_tags_are_blank_and_there_is_one_for_everyone(settings, count):
    printed = text(pdf_of(drawn(only=["tags"], **settings)))
    assert printed.count("To from your Secret Santa") == count
    assert not re.search("|".join(NAMES), printed)


def test_a_tag_has_the_events_code_or_else_the_host_is_told():
    prepared = drawn(**PARTY, only=["tags"], url=URL)
    assert scan(pictures(pdf_of(prepared), 200)[0].convert("L")) == [URL] * 10 and wordings(prepared) == []
    too_long = drawn(**PARTY, only=["tags"], url=URL + "x" * 300)
    assert wordings(too_long) == ["long-link"] and "Party page" not in text(pdf_of(too_long))


def test_an_offset_that_pushes_the_labels_off_the_sheet_is_refused():
    party = printkit.plan(preset="secret-santa", names=NAMES)
    with pytest.raises(printkit.InvalidParty, match="off the side"):
        printkit.render(party, only="tags", labels="5160", offset="10,0")


def test_the_wish_cards_and_the_invitation_need_no_names():
    party = printkit.invitation(preset="secret-santa", budget="$25", date=date(2027, 12, 24))
    cards, invitation = pages(printkit.render(party, only=["wish-cards", "invitation"]))
    assert cards.count("My wish list") == cards.count("Budget: about $25.") == 4
    assert "for the person whose name you draw" in invitation and "steal" not in invitation
    assert "My wish list" not in text(pdf_of(drawn()))


def test_a_big_kit_lists_and_numbers_every_piece():
    contents, *sheets = pages(pdf_of(drawn(only=EVERY_PIECE)))
    assert "Whoever folds them can read them" in contents and "hand them out before the draw" in contents
    assert f"Sheet 7 of {len(sheets) + 1} · For the host · Wish cards" in sheets[5]


@pytest.mark.parametrize("language", slow_except(GAME_NAMES, "en", "de"))
def test_each_language_has_its_own_name_for_the_game(language):
    sheets = pages(pdf_of(drawn(NAMES[:3], language=language, only=["slips", "tags", "rules"])))
    assert sheets[0].count(GAME_NAMES[language]) == 3 and GAME_NAMES[language] in sheets[-1]
    assert ("Santa" in " ".join(sheets)) == (language == "en")


def test_a_game_with_a_name_of_its_own_never_mentions_santa():
    printed = text(pdf_of(drawn(NAMES[:3], game_name="Winter Friends", only=EVERY_PIECE)))
    assert "Winter Friends" in printed and "Santa" not in printed


@pytest.mark.slow
@pytest.mark.pairwise
@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("sealed", [False, True])
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_piece_meets_the_standard(language, style, sealed, paper, large_print):
    settings = {"language": language, "style": style, "sealed": sealed, "paper": paper, "large_print": large_print}
    wishes = [f"{LONG_NAME}: wool socks, size 38"]
    pieces = ["guide", "slips", "tags", "rules", "wish-cards"]
    prepared = drawn(AWKWARD_NAMES, **PARTY, **settings, wishes=wishes, url=URL, site=SITE, only=pieces)
    assert list(faults(pdf_of(prepared))) == []


@pytest.mark.slow
@pytest.mark.parametrize("large_print", [False, True])
def test_the_longest_text_of_every_kind_prints_whole_on_one_slip(large_print):
    names = [f"{LONG_NAME} {name:w<42}" for name in NAMES[:3]]
    wordy = {"title": "Title " * 30, "gift_theme": "theme " * 33, "budget": "budget " * 14, "date": "someday " * 25}
    wishes = [f"{name}: {LONGEST_WISH}" for name in names]
    pdf = pdf_of(drawn(names, **wordy, wishes=wishes, updated=names, large_print=large_print, only=["slips"]))
    slip = slips_in(pdf)[0].replace("- ", "-")
    assert LONGEST_WISH in slip and slip.count(LONG_NAME) == 2
    assert [slip.count(word) for word in ("theme", "budget", "someday")] == [33, 14, 25]
    assert list(faults(pdf)) == []


@pytest.mark.slow
@pytest.mark.parametrize("labels", LABEL_STOCK)
def test_tags_fit_every_label_with_a_logo_and_a_link(labels):
    logo = image_file(Image.new("RGB", (600, 400), "#eeeeff"))
    pdf = pdf_of(drawn(**PARTY, only=["tags"], labels=labels, language="fr-CA", url=URL, logo=logo, spares=0))
    assert list(faults(pdf, margin_mm=2)) == []


@pytest.mark.slow
def test_two_thousand_people_take_six_slips_to_a_sheet():
    prepared = drawn(many_names(2000), only=["slips"])
    sheets = pypdfium2.PdfDocument(pdf_of(prepared))
    last_sheet = " ".join(sheets[len(sheets) - 1].get_textpage().get_text_range().split())
    printed = re.findall(r"(?i)eyes only (\w+) Secret Santa you’re giving to (\w+)", last_sheet)
    assert (len(sheets), printed) == (334, sorted(pairs_of(prepared).items())[-2:])
