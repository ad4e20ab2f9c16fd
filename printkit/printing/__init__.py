"""How a kit is to be printed, and whether it can be. Nothing here loads reportlab, so `check` stays quick."""
