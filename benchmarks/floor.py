"""The least time that any program built on our libraries can take: it imports them, and runs an empty command."""

# ruff: noqa: E402, F401
import atexit
import gc

# printkit's own command also turns off the garbage collector before it imports anything.
gc.disable()
atexit.register(gc.freeze)

import jinja2
import qrcode
import reportlab.pdfbase.ttfonts
import reportlab.pdfgen.canvas
import typer

app = typer.Typer()


@app.command()
def nothing() -> None:
    """Do nothing."""


app()
