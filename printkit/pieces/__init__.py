"""One file for each printed piece. Each has a `draw(job)`, which starts on the page that is open."""
