# Builds a program for each platform, with the page inside, and attaches them to the tag's release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12 links to an older C library than the runner, so the program runs on more systems.
          - { name: linux-x86_64, runner: ubuntu-latest, program: tinwar, image: "rust:1.95-bookworm" }
          - { name: macos-arm64, runner: macos-latest, program: tinwar }
          - { name: macos-x86_64, runner: macos-26-intel, program: tinwar }
          - { name: windows-x86_64, runner: windows-latest, program: tinwar.exe }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.image }}
    defaults:
      run:
        shell: bash
    env:
      NAME: tinwar-${{ matrix.name }}
      PROGRAM: target/release/${{ matrix.program }}
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      # Otherwise the program needs the Visual C++ runtime, which a new computer may lack.
      - if: runner.os == 'Windows'
        run: echo 'RUSTFLAGS=-C target-feature=+crt-static' >> "$GITHUB_ENV"
      - run: cargo build --release --locked
      - run: scripts/try-program "$PROGRAM"
      - run: mkdir "$NAME" && cp "$PROGRAM" README.md LICENSE docs/fonts-licence.txt "$NAME"
      - if: runner.os == 'Windows'
        run: 7z a "$NAME.zip" "$NAME"
      - if: runner.os != 'Windows'
        run: tar czf "$NAME.tar.gz" "$NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ env.NAME }}
          path: ${{ env.NAME }}.*

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes tinwar-*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
