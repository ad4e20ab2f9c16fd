"""Times whole processes side by side: printkit, the same kit in Typst, and the floor. Needs Linux or macOS."""

import os
import platform
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent
ROUNDS = 15
SIZES = (12, 200, 2000)
PRINTKIT = [sys.executable, "-m", "printkit"]
PARTY = [
    *("--budget", "20-30 USD", "--title", "Maple Street Holiday Party", "--paper", "letter"),
    *("--start", "7:30pm", "--finish", "8:15pm", "--url", "https://example.org/e/maple-street"),
]
# Among the slowest parties to plan: its games are long, and only circles or pairs of changes make it fit.
HARD_PLAN = [
    *("--players", "1487", "--minutes", "120", "--pace", "quick"),
    *("--rule", "chain_limit=6", "--rule", "ending=swap-chain", "--rule", "gifts_each=2"),
]
RSS_UNIT = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Result:
    seconds: float
    megabytes: float
    kilobytes: float


def run(command: list[str]) -> Result:
    # An installed program starts from compiled bytecode, so let ours be written even where that is turned off.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        quiet = subprocess.DEVNULL
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=quiet, stderr=quiet)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            sys.exit(f"failed: {' '.join(command)}")
        size = sum(file.stat().st_size for file in Path(folder).iterdir())
    return Result(seconds, usage.ru_maxrss * RSS_UNIT / 1e6, size / 1e3)


def guest_list(rows: int, folder: str) -> str:
    """An export in which the first 100 are going, so that only the reading grows."""
    path = Path(folder, f"{rows}.csv")
    lines = (f"Guest {row},guest{row}@example.org,Team {row % 9},{'yes' if row < 100 else 'no'}" for row in range(rows))
    path.write_text("\n".join(["Name,Email,Team,RSVP", *lines]), encoding="utf-8")
    return str(path)


def main(folder: str) -> None:
    commands = {"floor": [sys.executable, str(HERE / "floor.py")]}
    for players in map(str, SIZES):
        commands[f"printkit {players}"] = [*PRINTKIT, "make", "--players", players, *PARTY]
        typst = [str(HERE / "typst_kit.py"), players, str(HERE.parent / "fonts"), "kit.pdf"]
        commands[f"Typst {players}"] = [sys.executable, *typst]
    commands["printkit 2000 in 200 circles"] = [*commands["printkit 2000"], "--circles", "200"]
    commands["hard plan"] = [*PRINTKIT, "check", *HARD_PLAN]
    for rows in (2000, 20_000):
        commands[f"list of {rows}"] = [*PRINTKIT, "check", "--circles", "10", "--guests", guest_list(rows, folder)]

    # Taking turns spreads the machine's moods over all of them. The first round only warms the caches.
    rounds = [{name: run(command) for name, command in commands.items()} for _ in range(ROUNDS + 1)][1:]
    results = {
        name: Result(*(median(getattr(each[name], field) for each in rounds) for field in Result.__annotations__))
        for name in commands
    }
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}; medians of {ROUNDS}\n")
    print("| run | seconds | peak MB | PDF kB |\n|---|---|---|---|")
    for name, result in results.items():
        print(f"| {name} | {result.seconds:.3f} | {result.megabytes:.0f} | {result.kilobytes:.0f} |")

    print("\n| ratio | measured | target | met |\n|---|---|---|---|")
    for field, ours, other, target in (
        ("seconds", "printkit 12", "floor", 2),
        ("seconds", "printkit 2000", "Typst 2000", 1 / 2),
        ("megabytes", "printkit 2000", "Typst 2000", 1 / 3),
        ("kilobytes", "printkit 2000", "Typst 2000", 1 / 5),
        ("seconds", "printkit 2000", "printkit 200", 10),
        ("megabytes", "printkit 2000", "printkit 200", 10),
        ("seconds", "printkit 2000 in 200 circles", "printkit 2000", 3),
        ("seconds", "list of 20000", "list of 2000", 10),
    ):
        ratio = getattr(results[ours], field) / getattr(results[other], field)
        measure = {"seconds": "time", "megabytes": "memory", "kilobytes": "file size"}[field]
        print(f"| {measure}: {ours} ÷ {other} | {ratio:.2f} | {target:.2f} | {'yes' if ratio <= target else 'no'} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as lists:
        main(lists)
