"""Rebuilds each sample's PDF, and the reference's pictures of printed sheets. Run it with `make samples`."""

import subprocess
import sys
import tempfile
from pathlib import Path

from samples.pictures import in_a_row, render_sheet, save_small
from samples.slips_picture import draw_slips

SAMPLES = Path(__file__).resolve().parent


def make_kit(party: Path, pdf: Path, *options: str) -> Path:
    """Run `printkit make` on a party file, with any further options, and return the path of the PDF."""
    subprocess.run([sys.executable, "-m", "printkit", "make", party, "-o", pdf, *options], check=True)
    return pdf


def draw_games() -> None:
    """Save games.png, which shows sheets of a dice game, a story and the card game, and the guide's cards.png."""
    dice, story, cards = (SAMPLES / f"{name}.pdf" for name in ("dice-chart", "left-right", "swap-cards"))
    sheets = [render_sheet(pdf, index, scale=0.8) for pdf, index in [(dice, 0), (dice, 1), (story, 1), (cards, 1)]]
    save_small(in_a_row(sheets), SAMPLES / "games.png", keep_tints=True)
    in_the_guide = SAMPLES.parent / "docs" / "guide" / "pictures" / "cards.png"
    save_small(in_a_row([render_sheet(cards, 1, scale=1.1)]), in_the_guide, keep_tints=True)


def draw_styles() -> None:
    """Save styles.png, which shows one sheet in each style."""
    party = SAMPLES / "maple-street.toml"
    with tempfile.TemporaryDirectory() as folder:
        slips = make_kit(party, Path(folder, "slips.pdf"), "--style", "plain", "--only", "slips")
        tags = make_kit(party, Path(folder, "tags.pdf"), "--style", "ink-saver", "--only", "tags")
        kits = [SAMPLES / "maple-street.pdf", SAMPLES / "invitation.pdf", SAMPLES / "one-sheet.pdf", slips, tags]
        sheets = [render_sheet(kit, 0, scale=0.7) for kit in kits]
    save_small(in_a_row(sheets), SAMPLES / "styles.png")


if __name__ == "__main__":
    for party_file in sorted(SAMPLES.glob("*.toml")):
        draw = party_file.with_suffix(".draw")  # A Secret Santa's names are drawn once, and kept beside its party.
        make_kit(party_file, party_file.with_suffix(".pdf"), *(["--draw", str(draw)] if draw.exists() else []))
    draw_games()
    draw_slips(SAMPLES / "slips.png")
    draw_styles()
