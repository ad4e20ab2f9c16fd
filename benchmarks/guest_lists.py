"""Times the guest-list reader on 20,000 rows, beside the reader of another commit.

Run it from the project's root: .venv/bin/python -m benchmarks.guest_lists COMMIT
"""

import io
import random
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import openpyxl

ROWS = 20_000
RUNS = 5
SYLLABLES = ("ba", "den", "ko", "li", "mar", "nu", "ras", "ti", "vo", "zel", "chi", "fer")
# It runs in a new process, so that nothing is cached. Its time includes loading the reader and its words.
TIMED = """
import sys, time
from printkit.pipeline import prepare_list
data = open(sys.argv[1], "rb").read()
start = time.process_time()
guest_list, findings, _ = prepare_list({}, {"guests": data})
print(time.process_time() - start, len(guest_list.going))
"""


def write_lists(folder: Path) -> list[Path]:
    """Write the same guests as a form's CSV, as lines with answers, as bare lines and as a workbook."""
    chance = random.Random(1)

    def word() -> str:
        """Return a random word that is shaped like a name."""
        return "".join(chance.choices(SYLLABLES, k=3)).title()

    table = [["Name", "Email", "RSVP", "Team"]]
    for number in range(ROWS):
        answer = chance.choice(["Yes", "Yes", "Yes", "No", "Maybe"])
        table.append([f"{word()} {word()} {word()}", f"guest{number}@example.org", answer, chance.choice(["IT", "HR"])])
    (folder / "table.csv").write_text("\n".join(map(",".join, table)))
    (folder / "names.txt").write_text("\n".join(row[0] for row in table[1:]))
    (folder / "answers.txt").write_text("\n".join(f"{row[0]} - {row[2]}" for row in table[1:]))
    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for row in table:
        sheet.append(row)
    workbook.save(folder / "table.xlsx")
    return [folder / name for name in ("table.csv", "names.txt", "answers.txt", "table.xlsx")]


def time_once(checkout: Path, guest_list: Path) -> tuple[float, int]:
    """Return the processor seconds that a checkout takes to read a list, and how many guests it finds going."""
    command = [sys.executable, "-c", TIMED, str(guest_list)]
    seconds, going = subprocess.run(command, cwd=checkout, check=True, capture_output=True, text=True).stdout.split()
    return float(seconds), int(going)


def main(commit: str) -> None:
    """Print a table of the times that this checkout and another commit take for each list."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        archive = subprocess.run(["git", "archive", commit], check=True, capture_output=True).stdout
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder / "before", filter="data")
        print(f"| list | {commit} | now | ratio |\n|---|---|---|---|")
        for path in write_lists(folder):
            runs = [(time_once(folder / "before", path), time_once(Path.cwd(), path)) for _ in range(RUNS)]
            (before, going_before), (now, going_now) = (min(times) for times in zip(*runs, strict=True))
            if going_before != going_now:
                sys.exit(f"The readers disagree about {path.name}: {going_before} going, and {going_now}.")
            print(f"| {path.name} | {before:.2f} s | {now:.2f} s | {now / before:.2f} |")


if __name__ == "__main__":
    main(sys.argv[1])
