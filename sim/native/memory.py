"""Arrays that suit vector loads."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def aligned_zeros(count: int, dtype: type[np.floating] = np.float64) -> NDArray[np.float64]:
    """Zeros that start on a cache line, so that no vector straddles two.

    Kernels take float32 where they take float64, so the result has the usual annotation.
    """
    spare: NDArray[Any] = np.zeros(count + 16, dtype)
    skip = -spare.ctypes.data % 64 // spare.itemsize
    return spare[skip : skip + count]
