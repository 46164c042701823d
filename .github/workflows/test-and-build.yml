name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Run every check
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" .ci/run
      - name: Run the tests
        if: runner.os != 'Linux'
        # With CI set, a test that needs X11 would fail instead of being skipped.
        env:
          CI: ""
        run: python tools/start.py --test

  download:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Build
        run: python tools/bundle.py -o dist
      - name: Record a picture with it
        run: dist/swingchain/swingchain record double --duration 1 -o double.png
      - name: Try it in a real window
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb xdotool x11-utils
          python -m tools.download.trial dist/swingchain-*.tar.xz
      - uses: actions/upload-artifact@v4
        with:
          name: swingchain-${{ runner.os }}
          path: dist/swingchain-*
          compression-level: 0
