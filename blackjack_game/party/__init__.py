"""Party: a match for two to four seats. Its rules know no pygame; `screens` shows them."""

MATCH_KEY = "party.match"
"""Here, so that the title can look for a stored match without loading its rules."""
