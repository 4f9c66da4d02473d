"""Keeps numpy to one thread: the matrices are too small to share out, and idle threads spin."""

import os


def cap_threads() -> None:
    """Comes before any import of numpy, or of pygame, which may import it."""
    for library in ("OPENBLAS_NUM", "OMP_NUM", "MKL_NUM", "VECLIB_MAXIMUM"):
        os.environ.setdefault(f"{library}_THREADS", "1")
