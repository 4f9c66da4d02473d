"""A visit to a table: who is seated, the rounds, and where each move goes."""
