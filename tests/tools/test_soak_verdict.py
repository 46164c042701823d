"""The soaks take too long for the suite, but their verdict must be able to fail."""

import pytest

from tools.soak import Record


@pytest.mark.parametrize(
    ("leak", "leak_in_visits", "creep", "passes"),
    [(0.5, 0.5, 0.01, True), (2, 0, 0, False), (0, 3, 0, False), (0, 0, 0.05, False)],
)
def test_growth_from_tour_to_tour_fails_a_soak(leak, leak_in_visits, creep, passes):
    record = Record()
    for tour in range(10):
        record.add(tour, "double", 250 + leak * tour, 5 * (1 + creep * tour))
        record.add(tour, "double", 270 + leak_in_visits * tour, None, visited=True)
    assert record.judge() == passes
