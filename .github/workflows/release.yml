# Users follow the major tag, so it moves only to a release whose dist/ is what its source builds.
name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Check the tag
        run: |
          fail() { echo "::error::$*" && exit 1; }
          version=${GITHUB_REF_NAME#v}
          git merge-base --is-ancestor HEAD origin/main || fail 'Tag a commit that is on main.'
          [ "$(node dist/cli.js --version)" = "$version" ] || fail "Set the version to $version, and run npm run bundle."
          grep -qxF "## $version" CHANGELOG.md || fail "Give $version a section in CHANGELOG.md."
      - run: npm ci --no-audit --no-fund
      - name: Check dist/
        run: |
          node scripts/bundle.js "$RUNNER_TEMP/dist"
          diff --recursive --brief dist "$RUNNER_TEMP/dist"

  # Apart, so that no package's code runs with a token that writes.
  tag:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - name: Move the major tag
        run: |
          major=${GITHUB_REF_NAME%%.*}
          highest=$(git tag --list "$major.*" --sort=version:refname | grep -E '^v[0-9.]+$' | tail -n 1)
          if [ "$highest" = "$GITHUB_REF_NAME" ]; then
            git push --force origin "HEAD:refs/tags/$major"
          else
            echo "$major stays, since $highest is higher."
          fi
