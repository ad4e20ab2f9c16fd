"""Builds the page into site/. Run it with `make site`."""
