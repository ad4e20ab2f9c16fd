"""Reads guest lists. A wrong name with no question is the worst result, so whatever is ambiguous is asked about.

`reader` runs the stages. `shape` tells a table from a note or a chat, and each has its own parser, which makes entries.
`host_answers` and `repeats` then edit the entries, and `questions` reports the doubts that are left.
"""
