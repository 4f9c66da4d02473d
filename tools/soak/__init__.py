"""Days of kiosk life through the real frame loop, on a stepped clock: python -m tools.soak [DAYS].

Visitors come, pay and play at random, and meet every fault that a cabinet must survive.
It exits with status 1 if anything grows without bound or the books do not balance.
"""
