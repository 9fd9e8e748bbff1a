"""From what users give as a seed to the core's key. Frozen: a seed keeps its boards for ever."""

import operator
import os
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Protocol, SupportsIndex, runtime_checkable

from ._libraries import is_from


@runtime_checkable
class _Generator(Protocol):
    """A `numpy.random.Generator`, named without importing numpy."""

    @property
    def bit_generator(self) -> object: ...


Seed = SupportsIndex | Sequence[SupportsIndex] | _Generator | None

_KEY_BYTES = 32


def key_of(seed: Any) -> bytes:
    if seed is None:
        return os.urandom(_KEY_BYTES)
    with suppress(TypeError):
        return (operator.index(seed) % (1 << 8 * _KEY_BYTES)).to_bytes(_KEY_BYTES, "little")
    if is_from(seed, "numpy", "Generator"):
        return bytes(seed.bytes(_KEY_BYTES))
    is_ordered = isinstance(seed, Sequence) or hasattr(seed, "__array__")
    if is_ordered and not isinstance(seed, str | bytes):
        from hashlib import sha256

        with suppress(TypeError):
            return sha256(",".join(hex(number) for number in seed).encode()).digest()
    raise TypeError(
        "seed must be an integer, a sequence of integers or a numpy.random.Generator, "
        f"not {seed!r:.40}"
    )
