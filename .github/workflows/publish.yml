name: Publish

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency: publish

env:
  TURBO_TELEMETRY_DISABLED: "1"

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  pack:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: node apps/release/src/release.ts check "$GITHUB_REF_NAME"
      - run: npm install --global "$(node -p 'require("./package.json").packageManager')"
      - run: pnpm install --frozen-lockfile
      - run: pnpm exec turbo run build
      - name: Check that the build changed no source
        run: node apps/release/src/release.ts check "$GITHUB_REF_NAME"
      - run: node apps/release/src/release.ts pack "$RUNNER_TEMP/tarballs" "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-artifact@v6
        with:
          name: tarballs
          path: ${{ runner.temp }}/tarballs
          if-no-files-found: error

  # Only this job can get a token from npm, and it installs no dependency.
  publish:
    needs: [test, pack]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: npm
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - uses: actions/download-artifact@v7
        with:
          name: tarballs
          path: ${{ runner.temp }}/tarballs
      - name: Check again, and publish
        run: |
          node apps/release/src/release.ts pending "$RUNNER_TEMP/tarballs" "$GITHUB_REF_NAME" > "$RUNNER_TEMP/pending"
          mapfile -t tarballs < "$RUNNER_TEMP/pending"
          for tarball in "${tarballs[@]}"; do
            npm publish "$tarball" --provenance --access public
          done
      - run: node apps/release/src/release.ts verify "$RUNNER_TEMP/tarballs"
