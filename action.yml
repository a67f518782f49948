# Generated from src/core/settings/settings.ts by: npx vitest run test/adoption --update
name: issuegate
description: Audits a pull request against its issue's requirements, with evidence.
branding:
  icon: check-square
  color: green
inputs:
  provider:
    description: anthropic (default), bedrock, vertex, foundry, openai or openai-compatible
  model:
    description: Model id; the default for Anthropic is claude-sonnet-5-6
  effort:
    description: "How hard the models think: low, medium, high, xhigh or max; default: medium, or an openai-compatible server's own"
  base-url:
    description: The model server's URL
  api-key:
    description: "A key, or a cloud's access token; default: ISSUEGATE_API_KEY, ANTHROPIC_API_KEY or OPENAI_API_KEY; optional for a local server"
  context-window:
    description: Tokens that a local server's context holds
  price:
    description: "USD per million input/output tokens: 2/10, or model=2/10 for each model"
  record:
    description: Save the model's replies to this file
  replay:
    description: Answer from this recording instead of a model
  critic-provider:
    description: The critic's provider, if it differs
  critic-model:
    description: The critic's model; the default for Anthropic is claude-haiku-5-5
  critic-base-url:
    description: The critic's server, if it differs
  critic-api-key:
    description: The critic's key, if it differs
  fail-on:
    description: "What fails the gate: missing, partial, unknown, too-large, regression, checks, needs-human; or never (default: missing)"
  on-error:
    description: "When something that could fail the gate was not judged, such as in an outage: block, or pass with a warning (default: block)"
  no-issue:
    description: "With no linked issue: skip, fail or use-description (default: skip)"
  paths:
    description: Globs; skip a pull request that changes no matching file
  skip:
    description: "Pull requests to skip: drafts, bots, label:NAME"
  allow-repos:
    description: Other repositories (owner/repo or owner/*) whose private issues may be read
  quote-private-issues:
    description: "Show the text of a private issue or ticket in a public repository (default: false)"
  github-token:
    description: The token for GitHub's API
    default: ${{ github.token }}
  issue:
    description: Audit against this issue (#N, owner/repo#N, a ticket key, a URL or a file) instead of the linked ones
  instructions:
    description: "Notes from the maintainers for the model: how to test here, and what to keep in mind when judging"
  jira-url:
    description: "Jira's address; default: JIRA_URL"
  jira-email:
    description: "The token's account, for Jira Cloud only; default: JIRA_EMAIL"
  jira-token:
    description: "An API token or personal access token; default: JIRA_API_TOKEN"
  jira-projects:
    description: Keys of the Jira projects whose tickets may be linked
  jira-criteria-field:
    description: "The label or id of the field that holds acceptance criteria; default: Acceptance Criteria"
  linear-url:
    description: "Linear's API; default: https://api.linear.app/graphql"
  linear-key:
    description: "A Linear API key or OAuth token; default: LINEAR_API_KEY"
  linear-teams:
    description: Keys of the Linear teams whose issues may be linked
  spec-paths:
    description: Globs of Spec Kit, Kiro, OpenSpec or Gherkin files
  images:
    description: "Show the model an issue's pictures (default: true)"
  gate-id:
    description: "Names the commit status and tells two gates apart (default: issuegate)"
  override-label:
    description: "A label that passes the gate until the next push (default: issuegate-override)"
  self-waivers:
    description: "Let a pull request's author waive its requirements (default: true)"
  inline-comments:
    description: "Post review comments and suggestions on lines (default: true)"
  state-key:
    description: "A secret that signs remembered findings; default: api-key"
  max-cost:
    description: "USD that one run may spend (default: 2)"
  token-budget:
    description: "Tokens that one run may use (default: 600000)"
  timeout:
    description: "Seconds for the whole run (default: 1800)"
  setup-command:
    description: Installs dependencies; the only command with network
  working-directory:
    description: "Where commands run and report globs start (default: .)"
  services:
    description: "Throw-away servers for commands and the app: postgres, redis"
  test-command:
    description: Runs the tests
  test-report:
    description: Globs of JUnit XML reports
  lint-command:
    description: Runs the linter
  lint-report:
    description: Globs of SARIF, Checkstyle or ESLint JSON reports
  coverage-command:
    description: Measures coverage
  coverage-report:
    description: Globs of lcov, Cobertura, JaCoCo, Go or istanbul reports
  min-coverage:
    description: Percent of the changed lines that tests must cover
  command-timeout:
    description: "Seconds for each command (default: 600)"
  sandbox:
    description: "bubblewrap, or none to run commands unconfined (default: bubblewrap)"
  memory-limit:
    description: "MB of memory for each command (default: 6144)"
  process-limit:
    description: "Processes that each command may have at once (default: 2048)"
  disk-limit:
    description: "MB that each command may write (default: 10240)"
  pass-env:
    description: Names of environment variables that commands may see
  allow-network:
    description: "Let every command use the network (default: false)"
  prove:
    description: "Run the issue's examples before and after the change (default: false)"
  probe-command:
    description: Runs one probe, named by {file}; inferred from the test runner
  browser:
    description: The path of Chrome or Chromium, if it is not found
  repair:
    description: "Propose a verified patch for what is unmet or failing (default: false)"
  max-iterations:
    description: "Rounds of the loop, at most 20 (default: 5)"
  target-score:
    description: "The critic's score, out of 10, that ends the loop (default: 8)"
  criteria:
    description: "What the critic scores: a list of name, weight and description"
  config:
    description: "The config file; default: .github/issuegate.yml"
outputs:
  verdict:
    description: satisfied, partial, missing or unknown
  missing-items:
    description: What is still missing, as a JSON array of strings
  suggested-follow-up:
    description: The next step; for unknown, the remedy
  review-path:
    description: A file that holds the whole review as JSON
  patch-path:
    description: A file that git apply takes; empty when no patch is suggested
  evidence-path:
    description: One self-contained HTML page with the evidence, and any screenshots; empty when nothing was audited
  cost:
    description: USD spent on models; empty when a model has no known price
runs:
  using: node24
  main: dist/action.js
  post: dist/post.js
  post-if: always()
