"""Writes the kit's drawings in the forms that the page and the board show them in."""

import json
import shutil
from pathlib import Path

from printkit.kit.styles import STYLES, USUAL_STYLE, load_style
from printkit.resources import STYLE_FOLDERS, bundled_font
from web.builder.dice_art import action_pictures

STYLE_PICTURE = "elephant.svg"
BOARD_DRAWINGS = ("garland", "elephant", "gifts")


def write_artwork(into: Path) -> None:
    """Write the page's logo, the picture on each style's card and all the board's art into a folder."""
    shutil.copyfile(STYLE_FOLDERS / USUAL_STYLE / STYLE_PICTURE, into / "mark.svg")
    for style, name in style_picture_names().items():
        shutil.copyfile(STYLE_FOLDERS / style / STYLE_PICTURE, into / name)
    board_art = {"styles": {style: _board_drawings(style) for style in STYLES}, "diceActions": action_pictures()}
    (into / "board-art.json").write_text(json.dumps(board_art), encoding="utf-8")


def style_picture_names() -> dict[str, str]:
    """Return the site's file name for each style's picture, by style. A style with no picture is left out."""
    return {style: f"style-{style}.svg" for style in STYLES if (STYLE_FOLDERS / style / STYLE_PICTURE).exists()}


def _board_drawings(style: str) -> dict[str, object]:
    """Return a style's drawings as SVG text, with the hex code in them that a host's own accent colour replaces."""
    files = (STYLE_FOLDERS / style / f"{name}.svg" for name in BOARD_DRAWINGS)
    return {
        "accent": load_style(style, None, None, bundled_font, large_print=False).accent_code,
        "drawings": {file.stem: file.read_text(encoding="utf-8") for file in files if file.exists()},
    }
