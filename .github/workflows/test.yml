# Runs the linters and all tests, as in a plain clone. Those that need real MLIR, a peer or the corpus skip.
name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          # A test runs the examples of the released manual.
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements-dev.txt
      - run: rustup component add clippy rustfmt
      - run: make test

  wheels:
    uses: ./.github/workflows/wheels.yml
