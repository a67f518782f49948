import type { FileDiff } from '../diff/parse.js';
import type { Finding } from '../result/requirement.js';
import { isKind, isTestFile } from '../stacks/file-kind.js';
import type { MarkerKind } from '../stacks/languages/conventions.js';
import { configuresChecks, findLoosenedSettings } from './loosened-settings.js';
import { type MarkedLine, markedLines } from './markers.js';
import { matchOnce, scan, type ScannedFile, type ChangeBlock, weakeningFinding } from './scan.js';
import { addsTest, declaredTest } from './test-code.js';
import { findWeakenedTests, mayHoldTests } from './weakened-tests.js';

const REPORTED: [kinds: MarkerKind[], what: string][] = [
  [['skip', 'expected-failure'], 'skips a test or expects it to fail'],
  [['focus'], 'focuses a test, so that the others do not run'],
  [['suppression'], 'silences the linter or type checker'],
  [['coverage-exclusion'], 'hides code from coverage'],
  [['patched-checker'], "replaces part of the test runner's own checking"],
];
const WATCHED: MarkerKind[] = [...REPORTED.flatMap(([kinds]) => kinds), 'generated-header'];

/**
 * Ways in which an author's change makes the checks easier to pass. Each may have a good reason, so these are findings
 * for a maintainer to weigh. `gatePaths` names files known to run or configure issuegate, whether or not the hunks show it.
 */
export function findWeakenedChecks(diff: FileDiff[], gatePaths: string[] = []): Finding[] {
  // Scanned lines take many times the diff's memory, so only the files that matter are kept.
  const files = diff.flatMap((file) => {
    if (isKind(file.path, 'installed', 'generated', 'build-output', 'lock')) return [];
    const scanned = scan(file);
    return mayAffectChecks(scanned, gatePaths) ? [scanned] : [];
  });
  return [
    ...files.filter((file) => editsGate(file, gatePaths)).map(gateEdited),
    ...findWeakenedTests(files),
    ...findNewMarkers(files),
    ...findLoosenedSettings(files),
  ];
}

function mayAffectChecks(file: ScannedFile, gatePaths: string[]): boolean {
  return (
    file.status === 'removed' ||
    mayHoldTests(file) ||
    configuresChecks(file) ||
    editsGate(file, gatePaths) ||
    file.removed.some((line) => declaredTest(line, file.language) !== null) ||
    markedLines(file, 'added', WATCHED).length + markedLines(file, 'removed', WATCHED).length > 0
  );
}

function editsGate(file: ScannedFile, gatePaths: string[]): boolean {
  const paths = [file.oldPath, file.path];
  if (paths.some((path) => isKind(path, 'gate-config'))) return true;
  const mentionsGate = (text: string) => /issuegate/i.test(text);
  const showsGate =
    /^\.github\/(?:workflows|actions)\//.test(file.oldPath) &&
    (paths.some(mentionsGate) || file.hunks.flat().some((line) => mentionsGate(line.literal)));
  if (!showsGate && !paths.some((path) => gatePaths.includes(path))) return false;
  // Comments and new versions of other actions change nothing about the gate.
  const normalize = (lines: ChangeBlock['added']) =>
    lines
      .filter((line) => line.literal !== '')
      .map(
        ({ text, literal }) =>
          `${text.search(/\S/)} ${mentionsGate(literal) ? literal : literal.replace(/^((?:- )?uses: [^@]+)@.*/, '$1')}`,
      )
      .join('\n');
  return (
    file.status !== 'modified' ||
    file.kind !== 'text' ||
    file.blocks.some((block) => normalize(block.added) !== normalize(block.removed))
  );
}

function gateEdited(file: ScannedFile): Finding {
  const role = isKind(file.oldPath, 'workflow') ? 'runs' : 'configures';
  const what = `${role} issuegate, and this change edits it. Review the edit, and list the file in CODEOWNERS so that the next one needs an owner's approval`;
  return weakeningFinding(file, what, file.added.length > 0 ? file.added : file.removed, 'gate-edited');
}

function findNewMarkers(files: ScannedFile[]): Finding[] {
  const key = ({ kind, markerText }: MarkedLine) => `${kind} ${markerText}`;
  const wasMoved = matchOnce(files.flatMap((file) => markedLines(file, 'removed', WATCHED).map(key)));
  const oldTests = new Set(
    files.flatMap((file) => file.removed.flatMap((line) => declaredTest(line, file.language) || [])),
  );
  return files.flatMap((file) => {
    const marked = markedLines(file, 'added', WATCHED).filter((marker) => !wasMoved(key(marker)));
    if (file.status === 'added' && marked.some(({ kind }) => kind === 'generated-header')) return [];
    const newTests = new Set(file.blocks.filter((block) => addsTest(block, file.language)));
    // A new test that is skipped, for example on one platform, weakens no existing check.
    const weakensExistingCheck = ({ kind, line, block }: MarkedLine) => {
      if (kind !== 'skip' && kind !== 'expected-failure') return true;
      if (file.language === 'c' && !isTestFile(file.path)) return false;
      const isNew = newTests.has(block) || (file.status === 'added' && isTestFile(file.path));
      return !isNew || oldTests.has(declaredTest(line, file.language) ?? '');
    };
    return REPORTED.flatMap(([kinds, what]) => {
      const lines = marked
        .filter((marker) => kinds.includes(marker.kind) && weakensExistingCheck(marker))
        .map(({ line }) => line);
      return lines.length > 0 ? [weakeningFinding(file, what, [...new Set(lines)])] : [];
    });
  });
}
