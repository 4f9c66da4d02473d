"""The lobby, the match at the table, and the podium."""
