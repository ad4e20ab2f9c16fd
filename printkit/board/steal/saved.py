"""A steal game as the device stores it."""

from dataclasses import dataclass

from printkit.board.saved import SavedGame

MOST_AT_THE_BOARD = 200  # players in one game, with latecomers


@dataclass(frozen=True)
class Seat:
    """One player. Events name a player by their index in the game's `seats`."""

    number: int  # on their slip, or 0 if they go by name alone
    name: str = ""
    labels: tuple[int, ...] = ()  # for a remote player, the number on the label of each gift that they brought


@dataclass(frozen=True, kw_only=True)
class SavedStealGame(SavedGame):
    """A saved game of the steal family. `SavedGame` says how to add a field."""

    seats: tuple[Seat, ...]  # latecomers come last
    laps: tuple[tuple[int, ...], ...]  # the seats of each lap in their order at the start, and then of a round of swaps
    host_draws: bool = False  # whether the host draws each round's player from a bowl
    guests: tuple[str, ...] = ()  # the party's names, to offer for a numbered player or a latecomer
    remote_guests: tuple[Seat, ...] = ()  # those of `guests` who are remote, so that a latecomer gets their labels
    is_all_remote: bool = False  # whether any other latecomer is remote too
    is_picking: bool = False  # whether the mover has chosen to open a gift, and the host has yet to say which
    notes: tuple[str, ...] = ()  # what each gift is, as the host typed it
    move_began: float = 0  # when the move timer was last started, in seconds on the game's clock
    finish_at: float | None = None  # a finish at a time of day, in seconds since 1970
    finish_after: float | None = None  # a finish after a length of play, in seconds on the game's clock
    announced_pile_only: float | None = None  # the pile-only time in the printed rules, on the same clock as the finish

    @property
    def starting_players(self) -> int:
        """The number of players when the game began, before anyone joined or left."""
        return len(self.laps[0])
