import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { readCaseFile, readText } from './case-file.js';
import { digest, digestFolder } from './digest.js';
import { UsageError } from './usage-error.js';

/**
 * The cases under `folder`, by name. `accepted` lists the verdicts that agree with the label, and `inputs`
 * identifies what a judge sees, so that correcting a label costs no new run.
 */
export function loadCases(folder, { split, filter = [] } = {}) {
  const root = resolve(folder);
  if (!existsSync(root)) throw new UsageError(`${folder} does not exist. Check --cases.`);
  const cases = caseFolders(root)
    .map((path) => ({ path, name: relative(root, path).split(sep).join('/') || basename(path) }))
    .filter(({ name }) => filter.length === 0 || filter.some((part) => name.includes(part)))
    .map(({ path, name }) => ({ name, ...loadCase(path) }))
    .filter((loaded) => !split || loaded.split === split);
  if (cases.length === 0) throw new UsageError(`No case in ${folder} fits. Check --cases, --split and --filter.`);
  return cases;
}

function caseFolders(folder) {
  if (existsSync(join(folder, 'case.json'))) return [folder];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(folder, entry.name))
    .sort()
    .flatMap(caseFolders);
}

function loadCase(folder) {
  const file = readCaseFile(join(folder, 'case.json'));
  const diffPath = join(folder, 'change.diff');
  const descriptionPath = join(folder, 'description.md');
  const description = existsSync(descriptionPath) ? readText(descriptionPath) : null;
  const diff = readText(diffPath);
  const { base, ...rest } = file.baseCommit ? benchmarkCase(file, folder) : constructedCase(file, dirname(folder));
  return { ...rest, diffPath, diff, description, inputs: digest([base, rest.issue, diff, description]) };
}

function constructedCase({ verdict, requirements, ...file }, project) {
  const issue = readText(join(project, file.issue));
  const stray = requirements.find(({ quote }) => !issue.includes(quote));
  if (stray) throw new UsageError(`${join(project, file.issue)} does not contain "${stray.quote}". Fix the label.`);
  const baseFolder = join(project, 'base');
  if (!existsSync(baseFolder)) throw new UsageError(`${baseFolder} is missing. Put the project's files there.`);
  return {
    ...file,
    group: file.split,
    issue,
    hiddenTests: join(project, file.hiddenTests),
    baseFolder,
    base: digestFolder(baseFolder),
    accepted: [verdict],
    labels: requirements,
  };
}

function benchmarkCase({ repo, baseCommit, label }, folder) {
  return {
    group: 'benchmark',
    issue: readText(join(folder, 'issue.md')),
    repo,
    baseCommit,
    base: baseCommit,
    accepted: label === 'resolves' ? ['satisfied'] : ['missing', 'partial'],
    labels: null,
  };
}
