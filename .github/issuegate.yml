# yaml-language-server: $schema=../issuegate.schema.json
version: 1

fail-on: [missing, too-large]
skip: [drafts, bots]

setup-command: npm ci
test-command: npx vitest run --reporter=default --reporter=junit --outputFile.junit=junit.xml
test-report: junit.xml
lint-command: npm run typecheck && npm run lint
command-timeout: 900
timeout: 2200
