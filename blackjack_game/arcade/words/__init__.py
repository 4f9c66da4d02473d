"""The run in words. Edition 1 keeps its own."""
