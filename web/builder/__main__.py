"""Runs every step of the build, in order."""

import logging
import tempfile
from pathlib import Path

from web.builder.artwork import write_artwork
from web.builder.descriptions import write_descriptions
from web.builder.fonts import default_kit_fonts, write_page_fonts
from web.builder.guest_art import preview_picture
from web.builder.guest_page import write_guest_page
from web.builder.guide import write_guide
from web.builder.home_screen import write_home_screen_files
from web.builder.licences import write_licences
from web.builder.packs import write_packs
from web.builder.paths import SITE
from web.builder.release import publish
from web.builder.scripts import write_scripts

logging.basicConfig()  # printkit only logs its warning about a faulty translation.
with tempfile.TemporaryDirectory() as scratch:
    files = Path(scratch, "files")
    files.mkdir()
    write_packs(files, Path(scratch, "packs"), default_kit_fonts())
    write_artwork(files)
    write_home_screen_files(files)
    (files / "link-preview.png").write_bytes(preview_picture())
    write_page_fonts(files)
    write_descriptions(files)
    write_scripts(files)
    write_licences(files)
    published = publish(files, SITE)
write_guide(SITE / "guide", published)
write_guest_page(SITE / "guest")
print(f"Built {SITE.name}/")
