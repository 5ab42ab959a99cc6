name: Tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.12", "3.13"]
        newest: ["0", "1"]
    env:
      SHARK_NEWEST: ${{ matrix.newest }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # pip installs from this clone
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      # The runner already has Chrome, g++ and a JDK. This lints, and calls `python3 run.py test`.
      - run: bash .ci/run
