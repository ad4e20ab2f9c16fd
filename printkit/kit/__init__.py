"""The printed kit. Its options, styles and cutouts load no reportlab, so that checking a party stays quick."""
