"""The dice family's board: the chart and the alarm."""
