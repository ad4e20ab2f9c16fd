"""Rebuilds each sample's PDF, and the README's pictures. Run it with `make samples`."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

HERE = Path(__file__).resolve().parent
GAP, BACKGROUND = 16, "#e4e1da"


def make(party: Path, pdf: Path, *options: str) -> Path:
    subprocess.run([sys.executable, "-m", "printkit", "make", party, "-o", pdf, *options], check=True)
    return pdf


def picture(name: str, pages: list[tuple[Path, int]], scale: float) -> None:
    images = [pypdfium2.PdfDocument(pdf.read_bytes())[page].render(scale=scale).to_pil() for pdf, page in pages]
    width, height = images[0].size
    sheet = Image.new("RGB", (len(images) * (width + GAP) + GAP, height + 2 * GAP), BACKGROUND)
    for index, image in enumerate(images):
        sheet.paste(image, (GAP + index * (width + GAP), GAP))
    sheet.save(HERE / name, optimize=True)


if __name__ == "__main__":
    for party in sorted(HERE.glob("*.toml")):
        make(party, party.with_suffix(".pdf"))
    picture("kit.png", [(HERE / "maple-street.pdf", page) for page in (0, 1, 2, 4)], 0.8)
    dice, story = HERE / "dice-chart.pdf", HERE / "left-right.pdf"
    picture("games.png", [(dice, 0), (dice, 1), (story, 1)], 0.8)
    with tempfile.TemporaryDirectory() as folder:
        slips, tags = (
            make(HERE / "maple-street.toml", Path(folder, f"{piece}.pdf"), "--style", style, "--only", piece)
            for piece, style in (("slips", "plain"), ("tags", "ink-saver"))
        )
        kits = [HERE / "maple-street.pdf", HERE / "invitation.pdf", HERE / "one-sheet.pdf", slips, tags]
        picture("styles.png", [(kit, 0) for kit in kits], 0.7)
