version: 1
model: claude-opus-5-5
critic-model: claude-haiku-4-5
effort: high
context-window: 150000
price:
  - claude-opus-5-5=1000/1000
fail-on: [missing, partial, unknown, too-large, regression, checks, needs-human]
no-issue: fail
issue: '#1'
gate-id: every key
paths: ['app/**', 'README.md']
skip: [drafts, bots, 'label:chore']
override-label: let it in
self-waivers: false
allow-repos: [acme/plans, 'partner/*']
quote-private-issues: true
inline-comments: false
max-cost: 500
token-budget: 500000
timeout: 900
command-timeout: 120
setup-command: echo ready > ready.txt
test-command: cat ready.txt && echo '<testsuite><testcase name="joins"/></testsuite>' > junit.xml
test-report: [junit.xml]
lint-command: echo '<checkstyle></checkstyle>' > lint.xml
lint-report: [lint.xml]
coverage-command: printf 'SF:src/csv.js\nDA:1,1\nend_of_record\n' > lcov.info
coverage-report: [lcov.info]
min-coverage: 85
working-directory: app
prove: true
probe-command: node --test {file}
repair: true
max-iterations: 1
target-score: 9.5
criteria:
  - name: tidiness
    weight: 3
    description: Leaves nothing lying about.
rules:
  - text: Every migration can be undone.
    paths: ['migrations/**']
    core: true
jira-projects: [PROJ]
jira-criteria-field: Definition of Done
linear-teams: [ENG]
spec-paths: ['specs/**']
images: false
projects:
  - working-directory: tools
    setup-command: 'true'
    test-command: 'true'
    test-report: [junit.xml]
    lint-command: 'true'
    lint-report: [lint.xml]
    coverage-command: 'true'
    coverage-report: [lcov.info]
    probe-command: node --test {file}
    min-coverage: 50
