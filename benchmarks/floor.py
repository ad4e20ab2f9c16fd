"""The least that any program built on our libraries takes: one typer command, and the imports."""

# ruff: noqa: E402, F401
import atexit
import gc

# As printkit's own command does, before it imports anything.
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
    pass


app()
