name: Test and bundle

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, windows-latest, macos-latest] # a zip for Linux needs the C library that built it
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python run.py test
      - run: python -m pip install ".[bundle]"
      - run: python scripts/bundle.py
      - uses: actions/upload-artifact@v4
        with:
          name: catan-wonders-${{ matrix.system }}
          path: dist/*.zip
