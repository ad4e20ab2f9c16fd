"""Finds templates/ and fonts/."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; an editable install leaves them at the repository's root.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
STYLE_FOLDERS = TEMPLATES / "styles"


def bundled_font(name: str) -> bytes:
    """Return the contents of the font in fonts/ that has this name, which is given without ".ttf"."""
    return (_ROOT / "fonts" / f"{name}.ttf").read_bytes()
