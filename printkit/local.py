"""The computer that we run on, for the command line and Python: its locale, and a process to read workbooks in."""

import json
import locale
import os
import re
import sys
from pathlib import Path

from printkit.inputs.guests import workbook
from printkit.inputs.guests.workbook import Fault, Sheets
from printkit.machine import Machine


def this_machine() -> Machine:
    return Machine(country=_country(), read_workbook=_read_workbook_in_child)


def _country() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    if sys.platform == "win32" and not name:
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    country = re.match(r"[a-z]{2,3}[_-]([A-Z]{2})", name)
    return country[1] if country else ""


def _read_workbook_in_child(data: bytes) -> Sheets | Fault:
    import subprocess

    # By its own name, so that the child doesn't load the rest of printkit.
    serve = "import sys; sys.path.insert(0, sys.argv[1]); import workbook; workbook.serve()"
    command = [sys.executable, "-P", "-c", serve, str(Path(workbook.__file__).parent.parent)]
    try:
        result = json.loads(
            subprocess.run(command, input=data, capture_output=True, timeout=workbook.MOST_SECONDS).stdout
        )
    except subprocess.TimeoutExpired:
        return Fault.SLOW
    except OSError:
        return Fault.NO_READER
    except ValueError:  # it died with nothing said, as calamine does when it can't have the memory
        return Fault.GAVE_UP
    return Fault(result) if isinstance(result, str) else dict(result)
