"""Tells a draw's file from other files, without loading the code that reads one."""

from printkit.kinds import File

DRAW_MARK = "printkit draw"  # The file starts with this, and then the number of its format.
DRAW_FILE_KIND = File(most_megabytes=10)
MARK_WITHIN_BYTES = 100


def is_draw_file(data: object) -> bool:
    """Return True for bytes that start as a draw's file does."""
    return isinstance(data, bytes) and as_ascii(data[:MARK_WITHIN_BYTES]).lstrip().startswith(DRAW_MARK)


def as_ascii(data: bytes) -> str:
    """Return the text of a draw's file. It is ASCII, to which any other encoding adds only a mark and zero bytes."""
    return data.replace(b"\0", b"").decode("ascii", errors="ignore")
