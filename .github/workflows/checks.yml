name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-22.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          # The newest and the oldest that the game supports. The last one becomes python3.
          python-version: |
            3.15
            3.11
      - run: bash .ci/run
