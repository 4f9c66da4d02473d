"""The coach. Only `feature` and `screens` draw, and nothing waits for the calculator."""
