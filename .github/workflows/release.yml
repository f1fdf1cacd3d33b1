# Attaches the browser page, and the program for each system, to the release of a tag such as v1.0.0.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable --no-self-update && rustup default stable
      - run: web/build
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: target/web/seabattle.html
          if-no-files-found: error

  program:
    strategy:
      matrix:
        include:
          # A fixed Ubuntu, as the program needs a glibc at least as new as its builder has.
          - { name: linux-x86_64, runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { name: macos-arm64, runner: macos-latest, target: aarch64-apple-darwin }
          - { name: macos-x86_64, runner: macos-latest, target: x86_64-apple-darwin }
          - { name: windows-x86_64, runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: seabattle-${{ matrix.name }}
      TARGET: ${{ matrix.target }}
      # A school's Windows may lack the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: |
          rustup update stable --no-self-update
          rustup default stable
          rustup target add "$TARGET"
      - run: cargo build --locked --profile dist --target "$TARGET"
      - name: Pack it with its licences and its manual
        run: |
          mkdir "$NAME" packed
          cp -R LICENSE README.md docs templates/font/OFL.txt "$NAME"
          node web/bundling/program-licences.ts "$TARGET" > "$NAME/CRATE-LICENCES.txt"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/dist/seabattle.exe" "$NAME"
            7z a "packed/$NAME.zip" "$NAME"
          else
            cp "target/$TARGET/dist/seabattle" "$NAME"
            tar -czf "packed/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: packed
          if-no-files-found: error

  release:
    needs: [page, program]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: files
          merge-multiple: true
      - name: Attach the files
        working-directory: files
        run: |
          sha256sum seabattle* > SHA256SUMS
          if ! gh release view "$GITHUB_REF_NAME" > /dev/null; then
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          fi
          gh release upload "$GITHUB_REF_NAME" ./* --clobber
