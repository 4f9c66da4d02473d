"""The rules of edition 1, which only its challenge codes and saved runs still reach.

A code names a run by its seed, so the dealers, the perks and their order, and the labels given to
`Chance` are frozen.
"""
