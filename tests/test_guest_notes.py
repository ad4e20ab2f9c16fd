"""Lists in plain text whose layout or marks could hide a guest, or make one up."""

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
