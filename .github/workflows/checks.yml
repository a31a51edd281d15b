name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      # These systems have no Xvfb, and with CI=true the real-window tests would fail, not skip.
      - run: CI=false python run.py test

  apps:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install the packages that hold the licences
        run: |
          sudo apt-get update
          sudo apt-get install --yes libeigen3-dev libharfbuzz0b libjpeg-turbo8 libsdl2-2.0-0 \
            libsquish0 libtiff6 libopenal-data libopusfile0 libvorbis0a
      - run: python run.py build
      - uses: actions/upload-artifact@v4
        with:
          name: apps
          path: dist/
