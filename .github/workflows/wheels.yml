# Builds the wheel of each platform, and tests it there on the oldest and the newest Python.
name: Wheels

on:
  workflow_call:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: &systems [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --pgo --out dist
          rustup-components: llvm-tools
          manylinux: "2014"
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: dist

  test:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        os: *systems
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/download-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: dist
      - run: python .ci/check_install.py dist
      - run: python -m pip install --requirement requirements-dev.txt dist/*.whl
      - run: |
          lit --succinct --verbose tests/lit
          pytest -q
        env:
          # The tests read and write their own files as UTF-8. Those of other encodings turn this off.
          PYTHONUTF8: "1"
