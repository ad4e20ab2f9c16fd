"""The dice family's own piece, the chart, and the order of its kit."""
