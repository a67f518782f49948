# Gates this project with itself. Settings are in .github/issuegate.yml.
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
  issues: write
  pull-requests: write # the comment
  statuses: write # the commit status to require

jobs:
  audit:
    # A comment starts a runner only if it may be a command, or a maintainer's amendment to an issue.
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
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      # This job holds the key, so the action is the default branch's copy and never the pull request's.
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      # Run nothing of the pull request's in a step here: setup-command installs it inside the sandbox.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Install the sandbox
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap
          sudo sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0
      - id: issuegate
        uses: ./
        with:
          api-key: ${{ secrets.ANTHROPIC_API_KEY }}
      - name: Keep the suggested patch
        if: ${{ !cancelled() && steps.issuegate.outputs.patch-path != '' }}
        uses: actions/upload-artifact@v7
        with:
          name: issuegate-patch-${{ github.run_attempt }}
          path: ${{ steps.issuegate.outputs.patch-path }}
