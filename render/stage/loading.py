"""Loading the kernels. Importing this module does not load numba."""


def load_kernels() -> None:
    from render.stage.warm_up import warm_up  # here, so that numba loads behind the splash

    warm_up()
