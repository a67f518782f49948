// The requirements of support/audit-script.js, in each format.
export const [COMMA, README] = ['`toCsv` quotes a field that contains a comma', 'The README mentions CSV'];

export const SPECS = {
  'Spec Kit': {
    path: 'specs/001-csv/spec.md',
    ids: ['FR-001', 'FR-002'],
    text: `# Feature Specification: Export rows as CSV\n\n## Requirements\n\n- **FR-001**: ${COMMA}\n- **FR-002**: ${README}\n`,
  },
  Kiro: {
    path: '.kiro/specs/csv/requirements.md',
    ids: ['1.1', '2.1'],
    text: `# Requirements Document\n\n### Requirement 1\n\n#### Acceptance Criteria\n\n1. WHEN rows are exported THEN ${COMMA}\n\n### Requirement 2\n\n1. ${README}\n`,
  },
  OpenSpec: {
    path: 'openspec/changes/add-csv/specs/export/spec.md',
    ids: ['quoted-fields', 'docs-1'],
    text: `## ADDED Requirements\n\n### Requirement: Quoted fields\n${COMMA}\n\n#### Scenario: A comma\n- **WHEN** a field is a,b\n- **THEN** it is quoted\n\n### Requirement: Docs\n${README}\n`,
  },
  Gherkin: {
    path: 'features/csv.feature',
    ids: ['CSV-1', 'it-is-documented'],
    text: `Feature: Export rows as CSV\n\n  @CSV-1 @fast\n  Scenario: A comma\n    Then ${COMMA}\n\n  Scenario: It is documented\n    Then ${README}\n`,
  },
};

export const SPEC_PATHS = 'specs, .kiro/specs, openspec, features';
