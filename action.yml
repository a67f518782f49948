# Generated from src/core/settings/settings.ts by: npx vitest run test/adoption --update
name: issuegate
description: Audits a pull request against its issue's requirements, with evidence.
branding:
  icon: check-square
  color: green
inputs:
  provider:
    description: "Who serves the model: anthropic (the default), bedrock, vertex, foundry, openai or openai-compatible"
  model:
    description: The model's name. For Anthropic, the default is claude-sonnet-5-6
  effort:
    description: "How hard the models think: low, medium, high, xhigh or max. The default is medium, but an openai-compatible server uses its own default"
  base-url:
    description: The model server's URL
  api-key:
    description: The model's key, or a cloud's access token. By default it is read from ISSUEGATE_API_KEY, ANTHROPIC_API_KEY or OPENAI_API_KEY. A local server may need none
  context-window:
    description: How many tokens the model's context holds, for a local server
  price:
    description: US dollars for a million input and output tokens, such as 2/10. To name the model, write model=2/10
  record:
    description: Save the model's replies to this file
  replay:
    description: Answer from this recording instead of a model
  critic-provider:
    description: The provider of the critic, if it differs. The critic is the model that scores a patch or a draft
  critic-model:
    description: The critic's model. For Anthropic, the default is claude-haiku-5-5
  critic-base-url:
    description: The critic's server, if it differs
  critic-api-key:
    description: The critic's key, if it differs
  fail-on:
    description: "What blocks the merge. List any of missing, partial, unknown, too-large, regression, checks and needs-human, or write never (default: missing)"
  on-error:
    description: "What to do when the change could not be judged, as in an outage: block, or pass with a warning (default: block)"
  no-issue:
    description: "What to do when no issue is linked: skip, fail, or use-description to audit against the description (default: skip)"
  paths:
    description: Audit a pull request only if it changes a file that matches one of these globs
  skip:
    description: "Pull requests to skip: drafts, bots, label:NAME"
  allow-repos:
    description: Other repositories (owner/repo or owner/*) whose private issues may be read
  quote-private-issues:
    description: "Show the text of a private issue or ticket in a public repository (default: false)"
  cache-directory:
    description: A folder for keeping downloaded dependencies between runs. Only the default branch's are kept
  github-token:
    description: The token for the API of GitHub or Gitea
    default: ${{ github.token }}
  issue:
    description: Audit against this issue (#N, owner/repo#N, a ticket key, a URL or a file) instead of the linked ones
  instructions:
    description: "Notes from the maintainers for the model: how to test here, and what to keep in mind when judging"
  jira-url:
    description: Jira's address. By default it is read from JIRA_URL
  jira-email:
    description: The account of the token, for Jira Cloud only. By default it is read from JIRA_EMAIL
  jira-token:
    description: A token for Jira. By default it is read from JIRA_API_TOKEN
  jira-projects:
    description: Keys of the Jira projects whose tickets may be linked
  jira-criteria-field:
    description: The label or id of the field that holds acceptance criteria, if it is not Acceptance Criteria
  linear-url:
    description: Linear's API, if it is not https://api.linear.app/graphql
  linear-key:
    description: A Linear API key or OAuth token. By default it is read from LINEAR_API_KEY
  linear-teams:
    description: Keys of the Linear teams whose issues may be linked
  spec-paths:
    description: Globs of Spec Kit, Kiro, OpenSpec or Gherkin files
  images:
    description: "Show the model an issue's pictures (default: true)"
  gate-id:
    description: "The name of the commit status. Give each gate in a repository its own (default: issuegate)"
  override-label:
    description: "A label that passes the gate until the next push (default: issuegate-override)"
  self-waivers:
    description: "Let a pull request's author waive its requirements (default: true)"
  inline-comments:
    description: "Post review comments and suggestions on lines (default: true)"
  state-key:
    description: A secret that protects what issuegate remembers in its comments. By default the api-key is used
  max-cost:
    description: "The most US dollars that one run may spend (default: 2)"
  token-budget:
    description: "The most tokens that one run may use (default: 600000)"
  timeout:
    description: "The time limit for the whole run, in seconds (default: 1800)"
  setup-command:
    description: A command that installs dependencies. It is the only command that can use the network
  working-directory:
    description: "The folder in which commands run. The paths of reports start there too (default: .)"
  services:
    description: "Temporary servers to start for the tests and the app: postgres, redis"
  test-command:
    description: A command that runs the tests
  test-report:
    description: Globs of JUnit XML reports
  lint-command:
    description: A command that runs the linter
  lint-report:
    description: Globs of SARIF, Checkstyle or ESLint JSON reports
  coverage-command:
    description: A command that measures coverage
  coverage-report:
    description: Globs of lcov, Cobertura, JaCoCo, Go or istanbul reports
  min-coverage:
    description: Percent of the changed lines that tests must cover
  command-timeout:
    description: "The time limit for each command, in seconds (default: 600)"
  sandbox:
    description: "The sandbox for commands: bubblewrap, or none to run them without one (default: bubblewrap)"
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
    description: "Run the code before and after the change, to test the requirements and to find what broke (default: false)"
  probe-command:
    description: A command that runs one generated test file, named by {file}. By default it follows from your test runner
  browser:
    description: The path of Chrome or Chromium, if it is not found
  repair:
    description: "Suggest a patch for what is unmet or broken, and test it first (default: false)"
  max-iterations:
    description: "The most rounds of writing and scoring a patch or a draft, up to 20 (default: 5)"
  target-score:
    description: "The critic's score, out of 10, that is good enough to stop (default: 8)"
  criteria:
    description: "What the critic scores: a list of name, weight and description"
  config:
    description: The config file, if it is not .github/issuegate.yml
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
