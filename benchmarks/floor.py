"""The least that any program built on our libraries takes: one typer command, and the imports."""

import jinja2  # noqa: F401
import qrcode  # noqa: F401
import reportlab.pdfbase.ttfonts
import reportlab.pdfgen.canvas  # noqa: F401
import typer

app = typer.Typer()


@app.command()
def nothing() -> None:
    pass


app()
