name: Tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.12", "3.13", "3.14", "3.15"]
        newest: ["0", "1"]
    env:
      SHARK_NEWEST: ${{ matrix.newest }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # pip installs from this clone
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      # The runner already has Chrome, g++ and a JDK. This lints, and calls `python3 run.py test`.
      - run: bash .ci/run

  jdk8:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "8"
      - run: python run.py test tests

  laptops:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.14"]
        include:
          - { os: windows-11-arm, python: "3.14" }
          - { os: macos-15-intel, python: "3.14" }
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          path: 마법사 상어 # as under a Korean user name
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-java@v5
        with:
          distribution: microsoft
          java-version: "21"
      - run: python run.py test
        working-directory: 마법사 상어
      - run: python run.py test .ci/test_installs.py -k run_py
        working-directory: 마법사 상어
