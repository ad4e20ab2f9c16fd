"""Lists in plain text whose layout or marks could hide a guest, or make one up."""

from string import ascii_lowercase

import pytest

from benchmarks.score_lists import Score, read, score


def names_in(text):
    names, questions = read({"text": text}, {})
    assert questions == []
    return names


def is_asked_fairly(text, names):
    """True if the list gets a question, and some answer on offer gives these names."""
    return score({"text": text, "names": names, "may_ask": True}) is Score.FAIR_QUESTION


@pytest.mark.parametrize("start", ["\t◦\t", "\t\t•\t", "\t⁃\t", "\t1.\t", "\t1\t", "\t☐\t", "\t"])
@pytest.mark.parametrize("ending", ["", "\nRemember to get a spare gift"])
def test_a_list_indented_with_tabs_keeps_its_first_name(start, ending):
    lines = "".join(f"{start}{line}\n" for line in ("Meredith", "Augie", "Pavel (dropped out)", "Ty"))
    assert names_in(f"Swap list\n\n{lines}{ending}") == ["Meredith", "Augie", "Ty"]


@pytest.mark.parametrize(
    ("text", "others"),
    [
        ("Susan Miller\n- Emma\n- Jake\nAl Lee\n- Bo\nCho", ["Emma", "Jake", "Al Lee", "Bo", "Cho"]),
        ("Susan Miller\n- Emma\n- Jake\nAl Lee\n- Bo", ["Emma", "Jake", "Al Lee", "Bo"]),
        ("Susan Miller <susan@example.org>\n\n1. Emma\n2. Jake", ["Emma", "Jake"]),
    ],
)
def test_a_name_over_bullets_may_be_a_guest_or_a_title(text, others):
    assert is_asked_fairly(text, ["Susan Miller", *others])
    assert is_asked_fairly(text, others)


@pytest.mark.parametrize("title", ["Gift swap", "Day shift", "Smith family", "*Winterfest*", "Winterfest:"])
def test_a_plain_title_over_bullets_is_no_question(title):
    assert names_in(f"{title}\n- Emma\n- Jake") == ["Emma", "Jake"]


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("Cho +1 (Max)", ["Cho", "Max"]),
        ("Dev (+1 Nia)", ["Dev", "Nia"]),
        ("Dev (+1: Nia Roe)", ["Dev", "Nia Roe"]),
        ("Ivy (plus one: Mary-Jo)", ["Ivy", "Mary-Jo"]),
        ("Oz + guest (Pat)", ["Oz", "Pat"]),
        ("Kay +2 (Lu, Mo)", ["Kay", "Lu", "Mo"]),
        ("Kay +2 (Lu)", ["Kay", "Kay’s guest", "Lu"]),
        ("Ned (IT) +1 (Max)", ["Ned (IT)", "Max"]),
        ("Jo +1 (Aunt Sue)", ["Jo", "Aunt Sue"]),
        ("Ned +1 (IT)", ["Ned", "Ned’s guest"]),
        ("Cho +1 (Husband)", ["Cho", "Cho’s guest"]),
        ("Cho +1 (Vegan)", ["Cho", "Cho’s guest"]),
        ("Cho +1 (Max) ❌", []),
    ],
)
def test_a_plus_one_plays_under_the_name_in_brackets(line, names):
    assert names_in(f"Ana\n{line}\nBen") == ["Ana", *names, "Ben"]


def test_a_plus_one_who_is_undecided_does_not_drop_the_guest():
    assert is_asked_fairly("Ana\nDi +1 (TBD)\nBen", ["Ana", "Di", "Di’s guest", "Ben"])


@pytest.mark.parametrize(
    "line", ["Al Roe (President)", "Al Roe, Treasurer", "Al Roe - Vice Chair", "Al Roe, trésorier"]
)
def test_a_post_on_a_committee_is_no_guest(line):
    assert names_in(f"{line}\nBo Lee\nCy Dunn") == ["Al Roe", "Bo Lee", "Cy Dunn"]


def test_an_emoji_before_every_name_is_a_bullet():
    assert names_in("💝 Maddie\n💝 Bree\n💝 Jo - can't come\n💝 Cleo") == ["Maddie", "Bree", "Cleo"]
    assert is_asked_fairly("💝 Maddie\n💝 Bree\n💔 Jo\n💝 Cleo", ["Maddie", "Bree", "Cleo"])
    assert is_asked_fairly("💝 Maddie\n💝 Bree\n💝 Jo 🤒\n💝 Cleo", ["Maddie", "Bree", "Cleo"])


def test_the_times_of_a_polls_votes_are_skipped():
    poll = "Yes\n2 votes\nAl Roe\nToday at 10:02\nBo Lee\nYesterday, 9:15 PM\n\nNo\n1 vote\nCy Dunn\nToday at 10:44"
    assert names_in(poll) == ["Al Roe", "Bo Lee"]


def test_the_link_under_a_calendars_guests_is_skipped():
    assert names_in("Guests\nAl Roe - organizer\nBo Lee\nView all guest info") == ["Al Roe", "Bo Lee"]


def test_a_quoted_list_is_read_unless_a_reply_may_replace_it():
    quote = "> Final list:\n>\n> 1. Al Roe\n> 2. Bo Lee\n>\n> Sent from my iPhone"
    assert names_in(f"Subject: sign-up\nTo: Social Committee <social@example.org>\n\n{quote}") == ["Al Roe", "Bo Lee"]
    assert is_asked_fairly(f"Al Roe\nCy Dunn\n\n{quote}", ["Al Roe", "Cy Dunn"])


def test_a_recipient_who_is_twice_on_one_line_plays_once():
    assert names_in("Ana <ana@example.org>, Cho <cho@example.org>, Ana <ANA@example.org>") == ["Cho", "Ana"]


def test_partners_who_share_a_name_and_an_address_both_play():
    assert names_in("Name,Email\nChris & Chris,c@example.org\nAl,a@example.org") == ["Chris", "Chris", "Al"]


def test_numbered_names_are_usual_even_where_most_of_them_say_no():
    assert names_in("Elf 1 - yes\nElf 2 - no\nElf 3 - no\nElf 4 - no") == ["Elf 1"]


def test_a_named_plus_one_shares_the_answer_after_the_brackets():
    text = "Cho +1 (Max) - yes\nDi +1 (Kid) - yes\nEd (+ Flo) - no"
    assert names_in(text) == ["Cho", "Max", "Di", "Di’s guest"]


def test_leaving_out_a_quoted_line_keeps_the_same_line_in_the_reply():
    text = "1. Al Roe\n2. Cy Dunn\n\n> 1. Al Roe\n> 2. Bo Lee"
    assert read({"text": text}, {"not_going": ["1. Al Roe", "2. Bo Lee"]}) == (["Al Roe", "Cy Dunn"], [])


@pytest.mark.parametrize(
    "text",
    [
        "So far we have Al, Bo and Cy.",
        "Bisher haben wir Al, Bo und Cy",
        "Por ahora somos Al, Bo y Cy",
        "Pour l'instant il y a Al, Bo et Cy",
        "Até agora temos Al, Bo e Cy",
        "Player 1: Al\nPlayer 2: Bo\nPlayer 3: Cy",
        "Apt 1B - Al\nApt 2A - Bo\nApt 3C - Cy",
        "Salad: Al\nDrinks: Bo\nPie: Cy",
        "Gift swap\nHost: Al\n\nPlayers:\nAl\nBo\nCy",
        "Al\nSales\n\nBo\nFinance\n\nCy\nLegal",
        "Sopranos\nAl\nBo\n\nAltos\nCy",
        "Al\nBo\nCy\n\nQuestions? Text Bo",
        "Al, Beekeeper\nBo (my sister)\nCy - guest of Al",
        "[9:01] Al: I'm in\n:+1:\n[9:02] Bo: yes\n[9:03] Cy: yes",
        "[9:01] Al: Gift swap at my place! Who's in?\n[9:02] Bo: me\n[9:03] Cy: yes",
    ],
    ids=ascii,
)
def test_words_round_the_names_hide_nobody_and_add_nobody(text):
    assert names_in(text) == ["Al", "Bo", "Cy"]


@pytest.mark.parametrize(
    "ending",
    [
        *("Di - visiting family", "Di (at church)", "Di - not bringing a gift", "Di - only coming for drinks"),
        *("Di\n\nScratch Di", "Di\n\nRemember to take Di off", "Di\n\nEveryone but Di"),
        *("\nFriends to ask:\nDi", "\nLast year's team\nDi\nEd", "\nStandbys:\nDi"),
    ],
    ids=ascii,
)
def test_a_harmless_word_does_not_hide_an_absence(ending):
    assert is_asked_fairly(f"Al\nBo\nCy\n{ending}", ["Al", "Bo", "Cy"])


def test_a_guest_whose_name_is_a_known_heading_is_not_lost():
    assert is_asked_fairly("Al\nBranch\nCy", ["Al", "Branch", "Cy"])


def test_only_the_opening_message_makes_a_host():
    chat = "[9:01] Al: yes\n[9:02] Bo: yes\n[9:03] Cy: I'm hosting a party that night"
    assert is_asked_fairly(chat, ["Al", "Bo"])


def test_a_name_in_small_letters_plays_among_whole_names():
    assert names_in("Al Roe\ndev patle\nBo Lee\nCy Dunn") == ["Al Roe", "dev patle", "Bo Lee", "Cy Dunn"]


@pytest.mark.xfail(strict=True, reason="these look just like a clean list")
@pytest.mark.parametrize(
    "text", ["Winterfest\nAl\nBo\nCy", "Al\nBo\nCy\nDi (MIA)", "Sunday\nBo\nCy", "Al - Bo\nCy - Di\nEd - Flo"]
)
def test_a_list_that_may_be_read_in_two_ways_is_asked_about(text):
    assert read({"text": text}, {})[1]


@pytest.mark.parametrize("form", ["alex {}", "alex {}.", "Alex {}", "Alex {}."])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_a_surnames_initial_is_never_taken_for_a_word_in_silence(form, case):
    for letter in ascii_lowercase:
        guests = ["kenzie", "brody", form.format(case(letter)), "simran"]
        names, questions = read({"text": "\n".join(guests)}, {})
        assert questions or [name.removesuffix(".") for name in names] == [name.removesuffix(".") for name in guests]
