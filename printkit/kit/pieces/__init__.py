"""One file for each printed piece. Each has a `draw(context)`, which starts on the page that is open."""
