name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    # The word packs, Firefox and WebKit come from Debian 12's packages.
    container: node:20-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      # In a container the checkout and the home folder belong to another user, which git and Firefox refuse.
      - run: chown -R root . "$HOME"
      - run: bash .ci/run
