"""The Python half of the web page. It runs in a worker, and web/ shows what it says."""
