"""Writes PDFs: text, fonts, layout blocks, structure tags, QR codes and paper sizes. Nothing here knows the game.

Lengths are in points. Positions are measured rightwards and downwards from the top left corner of the page.
"""
