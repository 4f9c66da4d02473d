name: Executables

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  executables:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          # An executable needs a C library at least as new as its builder's. This one has 2.28,
          # the oldest that numpy's wheels take.
          - { name: linux-x86_64, runner: ubuntu-24.04, container: "almalinux:8" }
          - { name: linux-arm64, runner: ubuntu-24.04-arm, container: "almalinux:8" }
          - { name: windows-x86_64, runner: windows-2025 }
          - { name: macos-arm64, runner: macos-15 }
    steps:
      - if: matrix.container
        run: |
          dnf install --assumeyes binutils git-core gzip python3.12 python3.12-pip tar
          python3.12 -m venv /opt/python
          echo /opt/python/bin >>"$GITHUB_PATH"
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/checkout@v6
      - name: Build
        run: |
          python -m pip install --editable ".[dist]"
          python -m PyInstaller --noconfirm packaging/blackjack.spec
      - name: Start each build
        run: python -m tools.start_built
      - name: Pack, since an artifact alone would lose permissions and links
        run: |
          mkdir release
          if [ "$RUNNER_OS" = Windows ]; then
            (cd dist && 7z a "../release/blackjack-${{ matrix.name }}.zip" .)
          else
            tar -czf "release/blackjack-${{ matrix.name }}.tar.gz" -C dist .
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: release
          if-no-files-found: error

  debian:
    name: debian-${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: debian:12
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          # Both build the same blackjack-kiosk, and only one uploads it.
          - { name: amd64, runner: ubuntu-24.04, files: "dist/*.deb" }
          - { name: arm64, runner: ubuntu-24.04-arm, files: "dist/blackjack_*.deb" }
    env:
      DEBIAN_FRONTEND: noninteractive
    steps:
      - run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git make python3-venv \
            libpython3.11 binutils chrpath debhelper help2man lintian xvfb openbox xdotool
      - uses: actions/checkout@v6
      - run: make deb
      - name: Install the game, and play a round
        run: |
          apt-get install --yes ./dist/blackjack_*.deb
          .venv/bin/python -m tools.play_built /usr/games/blackjack
      - uses: actions/upload-artifact@v6
        with:
          name: debian-${{ matrix.name }}
          path: ${{ matrix.files }}
          if-no-files-found: error

  publish:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [executables, debian]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Check that the tag is the game's version
        run: ls "blackjack_${GITHUB_REF_NAME#v}_amd64.deb"
      - name: Publish the files with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum blackjack* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes blackjack* SHA256SUMS
