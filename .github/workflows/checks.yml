name: Checks

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

# A newer push makes the run for an older one pointless.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  # Pins clippy and rustfmt. pyproject.toml pins the other linters.
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, macos-15, windows-2025]
        options: [""]
        include:
          - runner: ubuntu-24.04
            options: --all
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          # One test installs the package from this clone, which must therefore be complete.
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - name: Install the emulator for the test on old CPUs
        if: matrix.options == '--all'
        run: sudo apt-get update && sudo apt-get install --yes qemu-user
      - run: python check.py ${{ matrix.options }}
