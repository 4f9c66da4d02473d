"""Keeps glibc's allocator from holding on to freed memory."""

import ctypes
import sys

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE = 1_000_000


def tune_for_pictures() -> None:
    if mallopt := getattr(_LIBC, "mallopt", None):
        # Else each thread gets a heap of its own, whose free space no other can use.
        mallopt(_M_ARENA_MAX, 1)
        # Large pictures are kept outside the heap, so that freeing one leaves no hole.
        mallopt(_M_MMAP_THRESHOLD, _LARGE)
        mallopt(_M_TRIM_THRESHOLD, 2 * _LARGE)


def trim() -> None:
    """glibc keeps freed pictures and arrays as holes in its heap until it is asked."""
    if malloc_trim := getattr(_LIBC, "malloc_trim", None):
        malloc_trim(0)
