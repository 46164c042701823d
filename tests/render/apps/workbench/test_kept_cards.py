def test_an_untouched_window_keeps_the_pictures_of_its_cards(bench):
    bench.frame()
    revision = bench.router.revision
    bench.run(0.5, draw=True)
    assert bench.router.revision == revision
