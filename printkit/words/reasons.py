"""Says what became of a line of a guest list."""

from functools import lru_cache

from printkit.words.phrasebook import Phrasebook


@lru_cache(maxsize=1024)  # a long list has only a few
def reason(why: str, doubt: str | None, answer: str, book: Phrasebook) -> str:
    return book.say(f"reasons.doubt.{doubt}" if doubt else f"reasons.why.{why}", {"answer": answer})
