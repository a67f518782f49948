# Audits pull requests from forks and Dependabot, whose own runs get no key, and sets the same commit status.
# Their code is read and never run: add no checkout here. Each audit can cost up to max-cost.
name: issuegate for forks

on:
  workflow_run:
    workflows: [issuegate]
    types: [completed]

permissions:
  contents: read
  issues: write # the list of requirements, and what remains after a merge
  pull-requests: write # the comment
  statuses: write # the commit status to require

jobs:
  audit:
    if: >-
      github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.conclusion != 'cancelled' && (
        github.event.workflow_run.head_repository.full_name != github.repository ||
        github.event.workflow_run.actor.login == 'dependabot[bot]'
      )
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - id: issuegate
        uses: OWNER/issuegate@v0 # OWNER is the account that hosts your copy of issuegate
        with:
          api-key: ${{ secrets.ANTHROPIC_API_KEY }}
