name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - name: Install WebKit
        run: sudo bash -c '. scripts/toolchain.sh && use_webkit'
      - run: ./run test
      - run: ./run package
      - run: gh release create "$GITHUB_REF_NAME" build/packages/*.tar.gz --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
