"""Makes the `Machine` for the command line and Python: this computer's locale, and a process to read workbooks in."""

import json
import locale
import os
import re
import subprocess
import sys
from pathlib import Path

from printkit.inputs.guests import workbook
from printkit.inputs.guests.workbook import Fault, Sheets
from printkit.machine import Machine


def this_machine() -> Machine:
    """Return a `Machine` that has this computer's country, and reads workbooks in a child process."""
    return Machine(country=_locale_country(), read_workbook=_read_workbook_in_child)


def _locale_country() -> str:
    """Return the country of this computer's locale, such as "US", or "" if it names none."""
    name = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG", "")
    if sys.platform == "win32" and not name:
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    country = re.match(r"[a-z]{2,3}[_-]([A-Z]{2})", name)
    return country[1] if country else ""


def _read_workbook_in_child(data: bytes) -> Sheets | Fault:
    """Return a workbook's sheets, or why it can't be read. A child process reads it, so that a crash does no harm."""
    # The child imports the module by its own name, so that it doesn't load the rest of printkit.
    serve = "import sys; sys.path.insert(0, sys.argv[1]); import workbook; workbook.serve()"
    command = [sys.executable, "-P", "-c", serve, str(Path(workbook.__file__).parent.parent)]
    try:
        child = subprocess.run(command, input=data, capture_output=True, timeout=workbook.MOST_SECONDS)
        result = json.loads(child.stdout)
    except subprocess.TimeoutExpired:
        return Fault.SLOW
    except OSError:
        return Fault.NO_READER
    except ValueError:  # it died with no output, as calamine does when it can't have the memory
        return Fault.GAVE_UP
    return Fault(result) if isinstance(result, str) else dict(result)
