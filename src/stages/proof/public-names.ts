import { addedLines, type FileDiff, removedLines } from '../../core/diff/parse.js';
import { isKind, isTestFile } from '../../core/stacks/file-kind.js';
import { type Language, languageOf, LANGUAGES } from '../../core/stacks/stacks.js';

const MAX_NAMES = 60;
const LONGEST_LINE = 400;

export interface PublicName {
  path: string;
  name: string;
  /** The name, with its parameters where they fit on its line. */
  signature: string;
}

// In each, the first group is the name. Options and environment variables are public in any language.
const ANYWHERE = [
  /['"`\s](--[a-z][a-z0-9-]{1,40})\b/g,
  /(?:\benv\.|[eE]nv(?:iron)?(?:\.get)?[([]['"])([A-Z][A-Z0-9_]{2,60})/g,
];

/** The public names that the change adds. */
export function newPublicNames(files: FileDiff[]): PublicName[] {
  return files
    .filter(
      ({ path }) => languageOf(path) && !isTestFile(path) && !isKind(path, 'generated', 'build-output', 'installed'),
    )
    .flatMap((file) => {
      const seen = new Set(
        removedLines(file).flatMap(({ text }) => declaredIn(text, file.path).map((it) => it.signature)),
      );
      return addedLines(file)
        .flatMap(({ text }) => declaredIn(text, file.path))
        .filter(({ signature }) => !seen.has(signature) && seen.add(signature));
    })
    .slice(0, MAX_NAMES);
}

// In each, the last group is the name.
const ENTRY_POINTS: [kind: string, pattern: RegExp][] = [
  [
    'route',
    /\b(get|post|put|patch|delete|route|path|Handle(?:Func)?)(?:Mapping)?\((?:\w+ ?= ?)?['"`]((?:[A-Z]+ )?\/[^'"`\s]*)/gi,
  ],
  ['route', /\b(?:path=|(?:re_)?path\()['"]([\w/:<>{}-]+)['"]/g],
  ['flag', /(?:\bflags?|Flags\(\))\.\w+\((?:&[\w.]+, )?"([\w-]+)"/g],
  ['flag', /\blong(?:\(| = )"([\w-]+)"/g],
  ['form field', /(?:<(?:input|select|textarea|button)\b[^<>]*\s|^\s*)name=['"]([\w.[\]-]+)['"]/gi],
  [
    'request field',
    /(?:\b(?:form|args|GET|POST|query|[pP]arams|formData|Query\(\))(?:\.[gG]et\(|\[)|FormValue\(|@RequestParam\((?:\w+ = )?)['"]([\w.-]+)['"]/g,
  ],
  ['request field', /\breq(?:uest)?\.(?:body|query)\.(\w+)\b(?!\()/g],
];

/** The routes, flags and form fields that the change adds, each as a line such as `app.py: route post /export`. */
export function newEntryPoints(files: FileDiff[]): string[] {
  const found = (lines: { text: string }[]) =>
    lines.flatMap(({ text }) =>
      ENTRY_POINTS.flatMap(([kind, pattern]) =>
        [...text.slice(0, LONGEST_LINE).matchAll(pattern)].map(([, ...groups]) => [kind, ...groups].join(' ')),
      ),
    );
  return files
    .filter(({ path }) => !isTestFile(path) && !isKind(path, 'prose', 'generated', 'build-output', 'installed'))
    .flatMap((file) => {
      const old = new Set(found(removedLines(file)));
      return [...new Set(found(addedLines(file)))]
        .filter((name) => !old.has(name))
        .map((name) => `${file.path}: ${name}`);
    })
    .slice(0, MAX_NAMES);
}

function declaredIn(text: string, path: string): PublicName[] {
  const line = text.slice(0, LONGEST_LINE).trimEnd();
  const language = languageOf(path);
  return [...(language ? LANGUAGES[language].publicNames : []), ...ANYWHERE].flatMap((pattern) =>
    [...line.matchAll(pattern)].map(({ 0: whole, 1: name = '', index }) => {
      const rest = line.slice(index + whole.length);
      return { path, name, signature: name + parametersAtStartOf(rest, language) };
    }),
  );
}

function parametersAtStartOf(rest: string, language: Language | null): string {
  const [, parameters, results = ''] =
    /^(?: = (?:async )?(?=\([^()]*\) =>))?(\([^()]*\))([^{]*(?=\{))?/.exec(rest) ?? [];
  if (!parameters) return '';
  // A default value is already part of the implementation.
  return parameters.replace(/ ?=[^,)]*/g, '=…') + (language === 'go' ? results.trimEnd() : '');
}
