"""Reads XLSX and ODS workbooks, in a process of their own.

A few hundred bytes can describe billions of cells, and calamine aborts the whole process when it can't
allocate them. So this file is also a script, run under a limit of time and memory. It imports nothing of ours
when it is.
"""

import io
import json
import subprocess
import sys
import zipfile
from contextlib import suppress

MOST_ROWS = 20_000
MOST_CELLS = 2_000_000
LONGEST_CELL = 1001  # longer than any name may be, so that cutting a cell never makes a wrong one valid
MOST_UNPACKED_MEGABYTES = 100
MOST_MEMORY = 800 * 2**20
MOST_SECONDS = 4
TOO_LARGE = f"is too large to read: the limits are {MOST_ROWS:,} rows and {MOST_CELLS:,} cells, empty ones included"
UNREADABLE = "is not an XLSX or ODS workbook that can be read: it may be damaged, or locked with a password"

Sheets = dict[str, list[list[str]]]


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_sheets(data: bytes) -> Sheets:
    from printkit.problems import BadValue

    command = [sys.executable, "-P", __file__]
    try:
        result = json.loads(subprocess.run(command, input=data, capture_output=True, timeout=MOST_SECONDS).stdout)
    except (subprocess.TimeoutExpired, ValueError):
        result = TOO_LARGE
    if isinstance(result, str):
        raise BadValue(f"The guest list {result}.", "Copy the names and answers to a new sheet, and save it as CSV.")
    return dict(result)


def _sheets_or_fault(data: bytes) -> Sheets | str:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_MEGABYTES * 2**20:
                return f"unpacks to over the limit of {MOST_UNPACKED_MEGABYTES} MB"
            if damaged := archive.testzip():  # which also catches a size that lies
                raise zipfile.BadZipFile(damaged)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: Sheets = {}
    cells = 0
    for about in workbook.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_name(about.name)
        if (cells := cells + sheet.height * sheet.width) > MOST_CELLS:
            return TOO_LARGE
        sheets[about.name] = [[_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=True)]
    return sheets


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)[:LONGEST_CELL]


def _serve() -> None:
    with suppress(ImportError, ValueError, OSError):  # not every system has this limit
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        result = _sheets_or_fault(sys.stdin.buffer.read())
    except MemoryError:
        result = TOO_LARGE
    except BaseException as error:  # calamine's panics are not Exceptions
        result = TOO_LARGE if "limit exceeded" in str(error) else UNREADABLE
    output = json.dumps(result)
    sys.stdout.write(output if len(output) <= MOST_UNPACKED_MEGABYTES * 2**20 else json.dumps(TOO_LARGE))


if __name__ == "__main__":
    _serve()
