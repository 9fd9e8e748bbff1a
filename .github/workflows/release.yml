name: Release

on:
  push:
    tags: ["v*"]
  # Builds and tests without releasing.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: "2014"
      - name: Test the installed wheel
        run: |
          python -m pip install --upgrade pip
          python -m pip install --only-binary :all: --group test dist/*.whl
          python -m pytest -q -m "not slow and not installs"
      - name: Run the slow tests
        run: python -m pytest -q -m slow
      - name: Test the kernels on this CPU
        run: cargo test --locked --test core kernels
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist

  pyodide:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - name: Ask Pyodide for its toolchain
        run: |
          python -m pip install pyodide-build
          {
            echo "EMSCRIPTEN_VERSION=$(pyodide config get emscripten_version)"
            echo "RUST_TOOLCHAIN=$(pyodide config get rust_toolchain)"
            echo "PYEMSCRIPTEN_PLATFORM_VERSION=2026_0"
          } >> "$GITHUB_ENV"
      - uses: emscripten-core/setup-emsdk@v16
        with:
          version: ${{ env.EMSCRIPTEN_VERSION }}
      - uses: PyO3/maturin-action@v1
        with:
          target: wasm32-unknown-emscripten
          args: --release --locked --out dist --interpreter python3.14
          rust-toolchain: ${{ env.RUST_TOOLCHAIN }}
      - uses: actions/setup-node@v5
        with:
          node-version: "24"
      - name: Test the installed wheel, under Node and in a page
        run: python check.py --pyodide dist/*.whl
      - uses: actions/upload-artifact@v7
        with:
          name: pyodide
          path: dist

  sdist:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - uses: actions/upload-artifact@v7
        with:
          name: sdist
          path: dist

  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [wheel, pyodide, sdist]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Check that the tag names this version
        run: test -f "dist/frogpuzzle-${GITHUB_REF_NAME#v}.tar.gz"
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
