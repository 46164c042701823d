"""Arrays that suit vector loads."""

import numpy as np
from numpy.typing import NDArray


def aligned_zeros(count: int) -> NDArray[np.float64]:
    """Zeros that start on a cache line, so that no vector straddles two."""
    spare = np.zeros(count + 8)
    skip = -spare.ctypes.data % 64 // 8
    return spare[skip : skip + count]
