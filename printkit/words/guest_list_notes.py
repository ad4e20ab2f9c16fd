"""Says why the person on a line of a guest list plays or doesn't."""

from functools import lru_cache

from printkit.words.phrasebook import Phrasebook


@lru_cache(maxsize=1024)  # A long list repeats the same few notes.
def note_for_line(why: str, doubt: str | None, answer: str, book: Phrasebook) -> str:
    """Return the note for one line of a guest list, such as "Plays" or "Left out: no answer".

    `why` and `doubt` are keys in reasons.toml, and a doubt wins. `answer` is the guest's answer, for the note to quote.
    """
    return book.say(f"reasons.doubt.{doubt}" if doubt else f"reasons.why.{why}", {"answer": answer})
