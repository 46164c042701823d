"""Which kernels are still compiling in the background, as some are on a first start.

Whatever would call one of those waits, so that nothing compiles in a frame.
"""

COMPILING: set[str] = set()  # names of jobs in render/stage/warm_up.py


def is_ready(*jobs: str) -> bool:
    return COMPILING.isdisjoint(jobs)
