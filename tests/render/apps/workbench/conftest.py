import pytest

from tools.player import workbench


@pytest.fixture
def bench(home):
    with workbench("triple") as player:
        yield player
