"""Reads XLSX and ODS workbooks.

A few hundred bytes can describe billions of cells, and calamine aborts the whole process when it can't allocate
them. So local.py runs this package alone, in a process that limits its own memory, and the page runs it in a worker
of its own. It imports nothing else of ours.
"""

import io
import json
import sys
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum

MOST_ROWS = 20_000
MOST_CELLS = 2_000_000
LONGEST_CELL = 1001  # characters: longer than any name may be, so that cutting a cell never makes a wrong one valid
MOST_IN_A_CELL = 131_072  # characters, as the csv module has it
MOST_UNPACKED_MEGABYTES = 100
MOST_MEMORY = 800 * 2**20  # bytes
MOST_SECONDS = 4

Cell = tuple[int, int, str]  # its row and column, from 0, and its text, with any ~~struck part~~ marked so
# By name: the cells that hold something, and which of their rows are hidden, if the format lets us see that.
Sheets = dict[str, tuple[list[Cell], list[int] | None]]


class Fault(StrEnum):
    """Why a workbook couldn't be read."""

    TOO_LARGE = "too-large"
    LONG_CELL = "long-cell"
    UNPACKS_TOO_FAR = "unpacks-too-far"
    UNREADABLE = "unreadable"
    GAVE_UP = "gave-up"
    SLOW = "slow"
    NO_READER = "no-reader"


ReadWorkbook = Callable[[bytes], Sheets | Fault]


def is_workbook(data: bytes) -> bool:
    """Return True if a file starts as a ZIP archive (XLSX, ODS) or an old Excel file does."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_sheets(data: bytes) -> Sheets | Fault:
    """Return the visible sheets of a workbook, or the reason why it can't be read."""
    try:
        return _read_visible_sheets(data)
    except ImportError:
        return Fault.NO_READER
    except MemoryError:
        return Fault.GAVE_UP
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # calamine's panics are not Exceptions
        return Fault.GAVE_UP if "limit exceeded" in str(error) else Fault.UNREADABLE


def _read_visible_sheets(data: bytes) -> Sheets | Fault:
    """Return a workbook's visible sheets, or the limit that it exceeds. A damaged file raises an exception."""
    import zipfile

    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    from .marks import read_marks  # relative, since this package also runs by itself

    marks = None
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_MEGABYTES * 2**20:
                return Fault.UNPACKS_TOO_FAR
            if damaged := archive.testzip():  # which also catches a size that lies
                raise zipfile.BadZipFile(damaged)
            marks = read_marks(archive)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: Sheets = {}
    cells = 0
    for about in workbook.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_name(about.name)
        if sheet.start is None:
            continue
        filled: list[Cell] = []
        # These rows start at the top of the sheet, and at its first column that is in use.
        for row, values in enumerate(sheet.iter_rows()):
            if values.count("") < len(values):
                numbered = enumerate(values, sheet.start[1])
                filled += ((row, column, _cell_text(value)) for column, value in numbered if value != "")
            if cells + len(filled) > MOST_CELLS:
                return Fault.TOO_LARGE
        cells += len(filled)
        if any(len(text) > MOST_IN_A_CELL for _, _, text in filled):
            return Fault.LONG_CELL
        filled = [(row, column, text[:LONGEST_CELL]) for row, column, text in filled]
        hidden = None
        if marks is not None:
            filled = [(row, column, marks[about.name].mark_text(row, column, text)) for row, column, text in filled]
            hidden = sorted(marks[about.name].hidden)
        sheets[about.name] = filled, hidden
    return sheets


def _cell_text(cell: object) -> str:
    """Return a cell's value as text. A whole number has no decimal point."""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def as_json(data: bytes | memoryview) -> str:
    """Read a workbook, and return its sheets or its fault as JSON."""
    output = json.dumps(read_sheets(bytes(data)))
    return output if len(output) <= MOST_UNPACKED_MEGABYTES * 2**20 else json.dumps(Fault.TOO_LARGE)


def serve() -> None:
    """Limit this process's memory, read a workbook from standard input, and write it out as JSON."""
    with suppress(ImportError, ValueError, OSError):  # not every system has this limit
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    sys.stdout.write(as_json(sys.stdin.buffer.read()))
