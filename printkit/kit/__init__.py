"""The printed kit: its options and styles, and the layout of each piece, such as the rules, the slips or the tags.

Lengths and font sizes are in points. A piece draws nothing itself: it returns a block for each of its sheets. Most try
several layouts, from the roomiest to the tightest, and take the first that needs the fewest pages.

The options, styles and cutouts don't import reportlab, so that checking a party stays quick.
"""
