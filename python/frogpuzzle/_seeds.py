"""Converting a user's seed to the 32-byte key of the core's random number generator.

The core mixes the other arguments of the call into this key, in `src/random.rs`.
"""

import operator
import os
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Protocol, SupportsIndex, runtime_checkable

from ._libraries import is_from, np


@runtime_checkable
class _Generator(Protocol):
    """Matches a `numpy.random.Generator` without importing numpy."""

    @property
    def bit_generator(self) -> object: ...


@runtime_checkable
class _BitGenerator(Protocol):
    def random_raw(self) -> object: ...


@runtime_checkable
class _SeedSequence(Protocol):
    def generate_state(self, n_words: int) -> object: ...


Seed = SupportsIndex | Sequence[SupportsIndex] | _Generator | _BitGenerator | _SeedSequence | None

_KEY_BYTES = 32


def key_of(seed: Any) -> bytes:
    if seed is None:
        return os.urandom(_KEY_BYTES)
    with suppress(TypeError):
        return (operator.index(seed) % (1 << 8 * _KEY_BYTES)).to_bytes(_KEY_BYTES, "little")
    if is_from(seed, "numpy", "Generator", "BitGenerator", "SeedSequence"):
        return np.random.default_rng(seed).bytes(_KEY_BYTES)
    is_ordered = isinstance(seed, Sequence) or hasattr(seed, "__array__")
    if is_ordered and not isinstance(seed, str | bytes):
        from hashlib import sha256

        with suppress(TypeError):
            return sha256(",".join(hex(number) for number in seed).encode()).digest()
    raise TypeError(
        "seed must be an integer, a sequence of integers or a numpy.random.Generator, "
        "BitGenerator or SeedSequence, "
        f"not {seed!r:.40}"
    )
