name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: .ci/run

  # These skip the tests that need X11 or Linux, which the job above runs.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python run.py test

  linux-app:
    runs-on: ubuntu-24.04
    container: python:3.12-bookworm # the app needs a glibc as new as its builder's
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: |
          apt-get update
          xargs apt-get install --yes --no-install-recommends xauth <.ci/debian-packages
      - run: python run.py build
      - run: python run.py test tests/test_installed.py
        env:
          CUBEGAME_PROGRAM: build/app/Cube 2048/cubegame
      - run: xvfb-run --server-args="-screen 0 1024x768x24" .venv/bin/python packaging/photograph_app.py
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/

  other-apps:
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: windows
            system: windows-latest
            python: .venv/Scripts/python
            program: build/app/Cube 2048/cubegame.exe
          - name: macos-apple-silicon
            system: macos-15
            python: .venv/bin/python
            program: build/app/Cube 2048.app/Contents/MacOS/Cube 2048
          - name: macos-intel
            system: macos-15-intel
            python: .venv/bin/python
            program: build/app/Cube 2048.app/Contents/MacOS/Cube 2048
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: python run.py build
      - if: runner.os == 'macOS'
        run: codesign --verify --deep --strict "build/app/Cube 2048.app"
      - run: python run.py test tests/test_installed.py
        env:
          CUBEGAME_PROGRAM: ${{ matrix.program }}
      - run: ${{ matrix.python }} packaging/photograph_app.py
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/
