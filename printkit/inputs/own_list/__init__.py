"""The host's own list of people, which remembers their corrections from one guest list to the next.

`matching.py` finds these people in a newer guest list, `merging.py` joins the two, and `stored.py` keeps the result in
a party file.
"""
