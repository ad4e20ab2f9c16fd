"""Times printkit beside the same kit in Typst, in new processes and in a warm one. Needs Linux or macOS.

Times are by the clock. On a busy machine, pass --cpu to use processor time, which counts all of Typst's threads.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pypdfium2
from report import Measure, describe_machine, print_table, print_targets

HERE = Path(__file__).resolve().parent
COLD_ROUNDS, WARM_ROUNDS = 7, 25
COLD_SIZES = (12, 200, 2000)
WARM_TARGETS = {12: 1.3, 30: None, 60: None, 200: 0.8, 500: None}  # printkit's time ÷ Typst's, by number of players
LINK = "https://example.org/e/maple-street"
LINK_NUMBERS = count()
PARTY = {"budget": "20-30 USD", "title": "Maple Street Holiday Party", "start": "7:30pm", "finish": "8:15pm"}
# Among the slowest parties to plan: its games are long, and only circles or pairs of changes make it fit.
HARD_PLAN = [
    *("--players", "1487", "--minutes", "120", "--pace", "quick"),
    *("--rule", "chain_limit=6", "--rule", "ending=swap-chain", "--rule", "gifts_each=2"),
]
MANY_CIRCLES = "printkit 2000 in 200 circles"
CARD_PLAYERS, CARD_TARGET = 200, 2  # the card game's time ÷ the steal game's
MAXRSS_UNIT_BYTES = 1 if sys.platform == "darwin" else 1024


class ColdRun(NamedTuple):
    """What one run of a command cost, and the size of the PDF that it wrote, which is 0 if it wrote none."""

    seconds: float
    peak_megabytes: float
    pdf_kilobytes: float
    sheets: float


def cold_commands(folder: Path) -> dict[str, list[str]]:
    """Return the command lines to time, by name. The guest lists that they read are written to the folder."""
    printkit = [sys.executable, "-m", "printkit"]
    options = [f"--{name}={value}" for name, value in {**PARTY, "url": LINK, "paper": "letter"}.items()]
    commands = {"floor": [sys.executable, str(HERE / "floor.py")]}
    for players in map(str, COLD_SIZES):
        commands[f"printkit {players}"] = [*printkit, "make", "--players", players, *options]
        commands[f"Typst {players}"] = [sys.executable, str(HERE / "typst_kit.py"), players, LINK, "kit.pdf"]
    commands[MANY_CIRCLES] = [*commands["printkit 2000"], "--circles", "200"]
    commands[f"cards {CARD_PLAYERS}"] = [*commands[f"printkit {CARD_PLAYERS}"], "--preset", "swap-cards"]
    commands["hard plan"] = [*printkit, "check", *HARD_PLAN]
    for rows in (2000, 20_000):
        guests = write_guest_list(rows, folder)
        commands[f"list of {rows}"] = [*printkit, "check", "--circles", "10", "--guests", str(guests)]
    return commands


def write_guest_list(rows: int, folder: Path) -> Path:
    """Write a CSV guest list and return its path. Only 100 are going, so that only the reading grows with `rows`."""
    lines = ["Name,Email,Team,RSVP"]
    for row in range(rows):
        lines.append(f"Guest {row},guest{row}@example.org,Team {row % 9},{'yes' if row < 100 else 'no'}")
    path = folder / f"{rows}.csv"
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def run_cold(command: list[str], use_cpu_time: bool) -> ColdRun:
    """Run a command in a new process and an empty folder, and measure it. Exit if it fails."""
    # An installed program starts from compiled bytecode, so let ours be written even where that is turned off.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        discard = subprocess.DEVNULL
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=discard, stderr=discard)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = usage.ru_utime + usage.ru_stime if use_cpu_time else time.perf_counter() - start
        if status:
            sys.exit(f"failed: {' '.join(command)}")
        pdfs = list(Path(folder).glob("*.pdf"))
        size, sheets = sum(pdf.stat().st_size for pdf in pdfs), sum(len(pypdfium2.PdfDocument(pdf)) for pdf in pdfs)
    return ColdRun(seconds, usage.ru_maxrss * MAXRSS_UNIT_BYTES / 1e6, size / 1e3, sheets)


def measure_cold(use_cpu_time: bool) -> dict[str, ColdRun]:
    """Run every command several times, each time in a new process, and return its medians by its name."""
    with tempfile.TemporaryDirectory() as folder:
        commands = cold_commands(Path(folder))
        runs: dict[str, list[ColdRun]] = {name: [] for name in commands}
        # The commands take turns, so that a slow spell affects them alike. The first round only warms the disk's cache.
        for _ in range(1 + COLD_ROUNDS):
            for name, command in commands.items():
                runs[name].append(run_cold(command, use_cpu_time))
    return {name: ColdRun(*map(median, zip(*results[1:], strict=True))) for name, results in runs.items()}


def cold_ratios(runs: Mapping[str, ColdRun]) -> list[Measure]:
    """Return the ratios between the cold runs that are worth watching, each with its target."""
    quantities: dict[str, Callable[[ColdRun], float]] = {
        "time": lambda run: run.seconds,
        "time for each sheet": lambda run: run.seconds / run.sheets,
        "memory": lambda run: run.peak_megabytes,
        "file size": lambda run: run.pdf_kilobytes,
    }

    def ratio(quantity: str, name: str, other: str, target: float | None) -> Measure:
        """Return one run's time, memory or size divided by another's, with its target."""
        read = quantities[quantity]
        return Measure(f"cold {quantity}: {name} ÷ {other}", read(runs[name]) / read(runs[other]), target)

    return [
        ratio("time", "printkit 12", "floor", None),
        ratio("time", "printkit 2000", "Typst 2000", 1 / 2),
        ratio("memory", "printkit 2000", "Typst 2000", 1 / 3),
        ratio("file size", "printkit 2000", "Typst 2000", 1 / 5),
        ratio("time", "printkit 2000", "printkit 200", 10),
        ratio("memory", "printkit 2000", "printkit 200", 10),
        ratio("time for each sheet", MANY_CIRCLES, "printkit 2000", 1.2),
        ratio("time", f"cards {CARD_PLAYERS}", f"printkit {CARD_PLAYERS}", CARD_TARGET),
        ratio("time", "list of 20000", "list of 2000", 10),
    ]


def make_kit(players: int, link: str, preset: str = "classic") -> bytes:
    """Plan the benchmark's party with this link, and return its PDF."""
    # A child's peak memory starts from its parent's, so this is loaded only after the cold runs.
    import printkit

    return printkit.render(printkit.plan(players=players, preset=preset, url=link, **PARTY), paper="letter")


def measure_warm(makers: Sequence[Callable[[str], bytes]], use_cpu_time: bool) -> list[float]:
    """Call each maker of a kit in turn, in this process, and return the median seconds of each.

    Every round passes them a new link, so that none can answer from a cache of whole results.
    """
    clock = time.process_time if use_cpu_time else time.perf_counter
    times: list[list[float]] = [[] for _ in makers]
    for _ in range(1 + WARM_ROUNDS):
        link = f"{LINK}-{next(LINK_NUMBERS)}"
        for maker, own_times in zip(makers, times, strict=True):
            start = clock()
            maker(link)
            own_times.append(clock() - start)
    return [median(own_times[1:]) for own_times in times]


def main() -> None:
    """Print a table of the cold runs, one of the warm runs, and one that says which targets are met."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", action="store_true", help="measure processor time")
    use_cpu_time = parser.parse_args().cpu
    kind_of_time = "processor time" if use_cpu_time else "time by the clock"
    print(f"{describe_machine()}; {kind_of_time}; medians of {COLD_ROUNDS} cold runs and {WARM_ROUNDS} warm ones")

    cold = measure_cold(use_cpu_time)
    rows = [[name, f"{run.seconds:.3f}", *(f"{figure:.0f}" for figure in run[1:])] for name, run in cold.items()]
    print_table(["in a new process", "seconds", "peak MB", "PDF kB", "sheets"], rows)

    import typst_kit  # This too is loaded only after the cold runs.

    rows, measures = [], cold_ratios(cold)
    for players, target in WARM_TARGETS.items():
        makers = partial(make_kit, players), partial(typst_kit.make_kit, typst_kit.new_compiler(), players)
        ours, typsts = measure_warm(makers, use_cpu_time)
        rows.append([f"{players} players", f"{ours * 1000:.1f}", f"{typsts * 1000:.1f}"])
        measures.append(Measure(f"warm time: printkit {players} ÷ Typst {players}", ours / typsts, target))
    steal_kit = partial(make_kit, CARD_PLAYERS)
    steal, cards = measure_warm([steal_kit, partial(steal_kit, preset="swap-cards")], use_cpu_time)
    rows.append([f"cards for {CARD_PLAYERS} players", f"{cards * 1000:.1f}", ""])
    measures.append(Measure(f"warm time: cards {CARD_PLAYERS} ÷ printkit {CARD_PLAYERS}", cards / steal, CARD_TARGET))
    print_table(["in a warm process", "printkit, ms", "Typst, ms"], rows)
    print_targets(measures)


if __name__ == "__main__":
    main()
