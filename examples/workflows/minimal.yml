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
  pull-requests: write
  statuses: write
jobs:
  audit:
    runs-on: ubuntu-24.04
    steps:
      - uses: OWNER/issuegate@v0 # OWNER is the account that hosts your copy of issuegate
        with:
          api-key: ${{ secrets.ANTHROPIC_API_KEY }}
