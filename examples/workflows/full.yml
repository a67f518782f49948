# Audits each pull request against its issue. Settings are in .github/issuegate.yml.
name: issuegate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled, closed]
  issue_comment:
    types: [created, edited, deleted]
  issues:
    types: [edited]
  merge_group:

permissions:
  contents: read
  issues: write # the list of requirements, and what remains after a merge
  pull-requests: write # the comment
  statuses: write # the commit status to require

jobs:
  audit:
    # A comment starts a runner only if it may be a command, or a change to an issue's requirements.
    if: >-
      github.event_name != 'issue_comment' || (
        github.event.issue.state == 'open' && github.event.comment.user.type != 'Bot' && (
          contains(github.event.comment.body, '/issuegate') ||
          contains(github.event.changes.body.from, '/issuegate') ||
          !github.event.issue.pull_request
        )
      )
    # A push cancels the audit of the push before it. No other event cancels a run, or can be cancelled.
    concurrency:
      group: ${{ github.workflow }}-${{ (github.event.action == 'opened' || github.event.action == 'synchronize') && github.ref || github.run_id }}
      cancel-in-progress: true
    timeout-minutes: 40
    runs-on: ubuntu-24.04
    steps:
      # Run nothing of the pull request's in a step here: setup-command installs it inside the sandbox.
      - uses: actions/setup-node@v6
        with:
          node-version: lts/*
      - name: Install the sandbox
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap
          sudo sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Restore what the default branch's setup-command downloaded
        id: downloads
        if: github.event_name == 'pull_request'
        uses: actions/cache/restore@v5
        with:
          path: ${{ runner.temp }}/issuegate-cache
          key: issuegate-${{ runner.os }}-${{ github.event.pull_request.base.sha }}
          restore-keys: issuegate-${{ runner.os }}-
      - id: issuegate
        uses: OWNER/issuegate@v0 # OWNER is the account that hosts your copy of issuegate
        with:
          api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          cache-directory: ${{ runner.temp }}/issuegate-cache
      - name: Keep those downloads
        if: ${{ !cancelled() && github.event_name == 'pull_request' && steps.downloads.outputs.cache-hit != 'true' }}
        uses: actions/cache/save@v5
        with:
          path: ${{ runner.temp }}/issuegate-cache
          key: issuegate-${{ runner.os }}-${{ github.event.pull_request.base.sha }}
      - name: Keep the evidence page
        if: ${{ !cancelled() && steps.issuegate.outputs.evidence-path != '' }}
        continue-on-error: true # GitHub Enterprise Server cannot run this action
        uses: actions/upload-artifact@v7
        with:
          name: evidence.html
          path: ${{ steps.issuegate.outputs.evidence-path }}
          archive: false # so that it opens in the browser
          overwrite: true
      - name: Keep the suggested patch
        if: ${{ !cancelled() && steps.issuegate.outputs.patch-path != '' }}
        continue-on-error: true
        uses: actions/upload-artifact@v7
        with:
          name: issuegate-patch-${{ github.run_attempt }}
          path: ${{ steps.issuegate.outputs.patch-path }}
