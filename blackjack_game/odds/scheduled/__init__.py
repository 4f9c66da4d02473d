"""Exact values for any pay schedule and any deck, in numpy: see docs/odds.md. Import it late."""

from blackjack_game import blas

blas.cap_threads()
