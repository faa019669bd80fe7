name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

env:
  TURBO_TELEMETRY_DISABLED: "1"

jobs:
  test:
    name: Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [22, 24]
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq tmux
      - run: npm install --global "$(node -p 'require("./package.json").packageManager')"
      - run: pnpm install --frozen-lockfile
      # The repository pins a Node of its own, which every script would otherwise run on.
      - name: Use the Node of the matrix
        env:
          MAJOR: ${{ matrix.node }}
        run: |
          pnpm remove --workspace-root node
          test "$(pnpm exec node -p 'process.versions.node.split(".")[0]')" = "$MAJOR"
      - run: pnpm run check
