name: Test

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
        include:
          - { os: ubuntu-latest, python: "3.11" }
          - { os: macos-latest, python: "3.14" }
          - { os: windows-latest, python: "3.13" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - name: Install as a player would, and use it away from the clone
        run: |
          python -m pip install --constraint constraints.txt .
          cd "$RUNNER_TEMP"
          tilewise hint 5421321010000000
          tilewise export site
      - run: python -m pip install --constraint constraints.txt --editable ".[dev]"
      - run: deno install --frozen
      - run: python -m pytest --numprocesses auto --dist worksteal
