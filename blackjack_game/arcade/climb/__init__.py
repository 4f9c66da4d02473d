"""The rules of the run from edition 2 on: a deck, charms, a shop and a boss. See docs/arcade.md.

A challenge code names its edition. What an edition lists, in its order, and the labels given to
`Chance` are frozen once it is released.
"""
