"""Converting a user's seed to the 32-byte key of the core's random number generator.

The core mixes the other arguments of the call into this key, in `src/random.rs`.
"""

import operator
import os
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, SupportsIndex

from ._libraries import is_from, np

if TYPE_CHECKING:
    _Numpy = np.random.Generator | np.random.BitGenerator | np.random.SeedSequence
    Seed = SupportsIndex | Sequence[SupportsIndex] | _Numpy | None
else:
    # Naming numpy's classes would import it.
    Seed = SupportsIndex | Any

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
        f"BitGenerator or SeedSequence, not {seed!r:.40}"
    )
