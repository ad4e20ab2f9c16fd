"""The exceptions that the board turns into messages for the host."""


class Unreadable(Exception):
    """The saved game can't be opened, because it is damaged or its moves can't be replayed."""


class TooNew(Unreadable):
    """The saved game is in a format from a later release of printkit."""


class Refused(Exception):
    """What the host asked for can't be done."""

    def __init__(self, why: str, **values: object) -> None:
        """`why` is the key of a sentence under `refusals` in board.toml, and `values` fill its blanks."""
        self.why = why
        self.values = values
