"""The coach on screen: the panel, the chart, the receipt and the school."""
