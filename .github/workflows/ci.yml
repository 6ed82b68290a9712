name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          cache: npm
      - run: .ci/run
        env:
          # The runner comes with Chrome. It has no copy of the published game records.
          CHROME_PATH: /usr/bin/google-chrome
          REAL_DATA: optional
