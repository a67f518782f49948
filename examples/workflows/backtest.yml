# Shows what the gate would have done to merged pull requests. It posts nothing and runs none of their code.
# Start it from the Actions tab. After a rate limit, "Re-run failed jobs" resumes on the same budget.
name: issuegate backtest

on:
  workflow_dispatch:
    inputs:
      last:
        description: How many merged pull requests with a linked issue
        default: '100'
      budget:
        description: US dollars for all the shards together
        default: '20'
      estimate-only:
        description: Stop after the estimate
        type: boolean
        default: true

permissions: {}

env:
  ISSUEGATE: OWNER/issuegate # OWNER is the account that hosts your copy of issuegate
  LAST: ${{ inputs.last }}
  BUDGET: ${{ inputs.budget }}

jobs:
  estimate:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
      issues: read
      pull-requests: read
    outputs:
      until: ${{ steps.now.outputs.until }}
    steps:
      - uses: actions/checkout@v7
        with:
          repository: ${{ env.ISSUEGATE }}
          ref: v0
          persist-credentials: false
      - id: now # so that every shard takes the same pull requests for the last ones
        run: echo "until=$(date -u +%FT%TZ)" >> "$GITHUB_OUTPUT"
      - run: node dist/cli.js backtest "$GITHUB_REPOSITORY" --last "$LAST" --budget "$BUDGET" --estimate
        env:
          GITHUB_TOKEN: ${{ github.token }}

  audit:
    needs: estimate
    if: ${{ !inputs.estimate-only }}
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    permissions:
      contents: read
      issues: read
      pull-requests: read
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
        with:
          repository: ${{ env.ISSUEGATE }}
          ref: v0
          persist-credentials: false
      - if: github.run_attempt > 1
        uses: actions/download-artifact@v8
        continue-on-error: true # with nothing to download, the shard and its budget start afresh
        with:
          name: shard-${{ matrix.shard }}
          path: results
      - run: >-
          node dist/cli.js backtest "$GITHUB_REPOSITORY" --last "$LAST" --budget "$BUDGET"
          --until "$UNTIL" --shard "$SHARD" --out "results/${SHARD%/*}"
        env:
          GITHUB_TOKEN: ${{ github.token }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          UNTIL: ${{ needs.estimate.outputs.until }}
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
      - if: ${{ always() }}
        uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: results
          overwrite: true

  report:
    needs: audit
    if: ${{ !cancelled() && needs.audit.result != 'skipped' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          repository: ${{ env.ISSUEGATE }}
          ref: v0
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          merge-multiple: true
          path: results
      - run: node dist/cli.js backtest --merge results/* --out report
      - if: ${{ !cancelled() && hashFiles('report/report.md') != '' }} # an unfinished back-test has a report too
        run: head -c 1000000 report/report.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: report
          path: report
          overwrite: true
