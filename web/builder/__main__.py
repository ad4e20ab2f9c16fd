import tempfile
from pathlib import Path

from web.builder import licences
from web.builder.opening import first_fonts, write_opening
from web.builder.packs import write_packs
from web.builder.places import SITE
from web.builder.release import publish
from web.builder.scripts import write_scripts

with tempfile.TemporaryDirectory() as scratch:
    files = Path(scratch, "files")
    files.mkdir()
    write_packs(files, Path(scratch, "packs"), first_fonts())
    write_opening(files)
    write_scripts(files)
    licences.write_page(files)
    publish(files, SITE)
print(f"Built {SITE.name}/")
