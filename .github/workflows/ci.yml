name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest }
          - { os: macos-latest }
          - { os: windows-latest }
          # Most Korean students have Visual Studio's compiler, and no gcc.
          - { os: windows-latest, compiler: cl }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with: { python-version: "3.12" }
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: "21" }
      - uses: actions/setup-node@v6
        with: { node-version: "20" }
      - run: cargo test --locked
      - run: python -m pip wheel . --wheel-dir dist
      - name: Check and trace solutions in Python, C, C++, Java and Node
        run: python .ci/try_wheel.py dist
        env:
          BYEOL_CC: ${{ matrix.compiler }}
          BYEOL_CXX: ${{ matrix.compiler }}

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.90 --profile minimal
      - run: cargo +1.90 check --locked --all-targets
