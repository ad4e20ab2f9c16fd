"""Writes the kits that `make test-pdf` has veraPDF judge: every piece, family, language and script."""

import sys
from pathlib import Path

from helpers import EVERY_PIECE, RING_PRESETS, URL, image_file, kit
from PIL import Image

from printkit.kit.styles import STYLES
from printkit.languages import LANGUAGES

NAMES = [
    "Ana +1",
    "Ẹ̀kọ́",
    "Ζωή",
    "Юлия",
    "王芳",
    "さくら",
    "민준",
    "لَيْلَى (علي)",
    "שָׂרָה",
    "प्रिया कृष्णा",
    "น้ำฝน",
    "👩‍👩‍👧 🇳🇿",
]
PARTY = {"title": "R&D <b> 🎁", "url": URL + "/é", "budget": "$20", "start": "7pm", "minutes": 60, "players": 16}
LOGO = image_file(Image.new("RGBA", (600, 400), (0, 0, 128, 200)))
OF_A_DRAW = ["guide", "slips", "tags", "rules", "wish-cards"]
OF_ANY_FAMILY = ["sign", "rules", "timing", "guide", "roster", "invitation", "invitation-cards"]


def kits():
    for index, language in enumerate(LANGUAGES):
        party = {**PARTY, "language": language, "names": NAMES}
        look = {"style": STYLES[index % len(STYLES)], "also_in": LANGUAGES[index - 1], "logo": LOGO}
        drawing = party | {"rules": {"order": "draw-each-round", "steals_per_player": 2}}
        yield f"steal-{language}", kit(drawing, only=[*EVERY_PIECE, "table-card"], **look)
        yield f"one-sheet-{language}", kit(party, only=["one-sheet", "tags", "alignment"], labels="5163")
        yield (
            f"dice-{language}",
            kit(party | {"preset": "doubles", "circles": 2}, only=[*OF_ANY_FAMILY, "chart"], **look),
        )
        yield f"story-{language}", kit(party | {"preset": "left-right", "circles": 2}, only=OF_ANY_FAMILY, **look)
        cards = party | {"preset": "swap-cards", "circles": 2, "extra_cards": NAMES[5:]}
        yield f"cards-{language}", kit(cards, only=[*OF_ANY_FAMILY, "cards"], **look)
        draw = party | {"preset": "secret-santa", "names": NAMES[1:], "players": 11, "wishes": ["Ζωή: 袜子 🧦"]}
        yield f"draw-{language}", kit(draw, only=[*OF_A_DRAW, "invitation"], **look)
        yield f"sealed-{language}", kit(draw, only="slips", sealed=True, site="https://example.org/")
    for preset in ("classic", "gentle", "swap-cards", *RING_PRESETS):
        yield f"large-{preset}", kit({"preset": preset, "names": NAMES[:3], "players": 40}, large_print=True)
    yield "long-link", kit({**PARTY, "url": URL + "x" * 400, "circles": 3})
    yield "hybrid", kit({**PARTY, "names": NAMES, "remote": NAMES[2:7]})
    yield "all-remote", kit({**PARTY, "names": NAMES, "remote": ["all"]}, large_print=True)
    for piece in ("slips", "tags", "guide", "table-card"):
        yield f"only-{piece}", kit(only=piece)


if __name__ == "__main__":
    for name, pdf in kits():
        Path(sys.argv[1], f"{name}.pdf").write_bytes(pdf)
