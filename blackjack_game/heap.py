"""Gives freed memory back to the system."""

import ctypes
import sys

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None


def trim() -> None:
    """glibc keeps freed pictures and arrays as holes in its heap until it is asked."""
    if malloc_trim := getattr(_LIBC, "malloc_trim", None):
        malloc_trim(0)
