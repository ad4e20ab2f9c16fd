"""The Python half of the web page, which runs in a worker. It turns api.py and form/ into JSON for web/ to show."""
