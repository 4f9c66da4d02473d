"""Keeps glibc's allocator from holding on to freed memory."""

import ctypes
import sys

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_ARENA_MAX = -8


def share_between_threads() -> None:
    """Else each thread gets a heap of its own, whose free space no other can use."""
    if mallopt := getattr(_LIBC, "mallopt", None):
        mallopt(_M_ARENA_MAX, 1)


def trim() -> None:
    """glibc keeps freed pictures and arrays as holes in its heap until it is asked."""
    if malloc_trim := getattr(_LIBC, "malloc_trim", None):
        malloc_trim(0)
