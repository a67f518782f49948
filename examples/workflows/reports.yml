# Runs the checks in a job that has no secrets, and audits in one that runs none of the pull request's code.
# This needs no sandbox. Probes and tested patches need one: see full.yml.
name: issuegate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled, closed]

permissions: {}

jobs:
  measure:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.head.sha }} # the audited commit, so that line numbers agree
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: lts/*
      - run: npm ci
      - run: >-
          npx vitest run --reporter=default --reporter=junit --outputFile.junit=reports/junit.xml
          --coverage --coverage.reportOnFailure --coverage.reporter=lcovonly --coverage.reportsDirectory=reports/coverage
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: reports
          path: reports
          overwrite: true

  audit:
    needs: measure
    if: ${{ !cancelled() }} # failing tests are evidence too
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    permissions:
      contents: read
      issues: write
      pull-requests: write
      statuses: write
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.head.sha }} # tells issuegate which commit the reports are of
          persist-credentials: false
      - uses: actions/download-artifact@v8
        continue-on-error: true # without reports, the checks read "not measured"
        with:
          name: reports
          path: reports
      - uses: OWNER/issuegate@v0 # OWNER is the account that hosts your copy of issuegate
        with:
          api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          test-report: reports/junit.xml
          coverage-report: reports/coverage/lcov.info
