"""The Python half of the web page, which runs in a worker. It turns api.py and form/ into JSON for web/ to show.

session.py answers the page's requests, and protocol.py has the types of what is sent each way.
"""
