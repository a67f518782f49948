// Stores a status's notes in the query of its link. A later run can read them there with no key and no comment.
import {
  type CommandLog,
  type FailureReason,
  type FailureRecord,
  linkKindSchema,
  reasonNamed,
} from '../../core/result/records.js';
import type { CommitStatus, PastStatus, StatusNotes } from './host.js';

/** Links of version 1 have no `v`, and lack only the parameters that were added since. */
const VERSION = '2';
/** What browsers and proxies safely accept. The ids that can be waived are listed only as far as they fit. */
const MAX_LINK_CHARACTERS = 2000;

export function linkWithNotes({ runUrl, notes }: Pick<CommitStatus, 'runUrl' | 'notes'>): string {
  const { pull, run, failure, commands, inputs, overridden, blockedByOtherPull } = notes;
  const link = new URL(runUrl);
  const add = (name: string, value: string | number | boolean | null | undefined) => {
    if (value !== undefined && value !== null && value !== false) link.searchParams.append(name, String(value));
  };
  add('pr', pull);
  add('v', VERSION);
  add('run', run);
  add('inputs', inputs);
  add('overridden', overridden);
  add('twin', blockedByOtherPull);
  add('ruled', failure?.at);
  if (failure && failure.reasons.length > 0) add('text', failure.description);
  for (const reason of failure?.reasons ?? []) add(...encodeReason(reason));

  add('seen', commands?.seen);
  add('disputed', commands?.disputed.join('.') || null);
  add('tries', commands?.outsiderDisputes || null);
  for (const { comment, index, source, fingerprint, name } of commands?.bindings ?? [])
    add('waived', [comment, index, source ?? fingerprint, name].join('.'));
  for (const { source, fingerprint, name } of commands?.shown ?? []) {
    const entry = `${source ?? fingerprint}.${name}`;
    if (`${link.href}&shown=${encodeURIComponent(entry)}`.length > MAX_LINK_CHARACTERS) break;
    add('shown', entry);
  }
  return link.href;
}

function encodeReason(reason: FailureReason): [string, string] {
  switch (reason.kind) {
    case 'issue':
      return ['failed', [reason.link, reason.textKey, reason.since, reason.ref].join(',')];
    case 'check':
      return ['failed', `,,,${reason.name}`];
    case 'regression':
      return ['broke', [reason.id, reason.fingerprint, ...reason.inputs].join('.')];
    case 'unspecified':
      return ['failed', ',,,*'];
  }
}

export function statusFromLink(link: string, status: Pick<PastStatus, 'state' | 'description' | 'at'>): PastStatus {
  const [runUrl = '', query] = link.split('?');
  const parameters = new URLSearchParams(query);
  const run = parameters.get('run');
  const notes: StatusNotes = {
    pull: Number(parameters.get('pr')) || null,
    run,
    failure: run === null ? failureFromDescription(status) : failureIn(parameters),
    commands: commandsIn(parameters),
    inputs: parameters.get('inputs') ?? undefined,
    overridden: parameters.has('overridden'),
    blockedByOtherPull: parameters.has('twin'),
  };
  return { ...status, runUrl, notes };
}

function failureIn(parameters: URLSearchParams): FailureRecord | undefined {
  const at = parameters.get('ruled');
  if (at === null) return undefined;
  const failed = parameters.getAll('failed').map((value) => {
    const [link, textKey = '', since = '', ...name] = value.split(',');
    const kind = linkKindSchema.safeParse(link).data;
    return kind
      ? ({ kind: 'issue', ref: name.join(','), link: kind, textKey, since, requirements: [] } satisfies FailureReason)
      : reasonNamed(name.join(','));
  });
  const broke = parameters.getAll('broke').map((value): FailureReason => {
    const [id = '', fingerprint = '', ...inputs] = value.split('.');
    return { kind: 'regression', id, fingerprint, inputs };
  });
  return { at, description: parameters.get('text') ?? '', reasons: [...failed, ...broke] };
}

/** The first release left nothing but its headline. */
function failureFromDescription({ state, description, at }: Pick<PastStatus, 'state' | 'description' | 'at'>) {
  if (!/^(?:Missing|Partial|Satisfied):/.test(description)) return undefined;
  const ref = / of (\S*#\d+) met/.exec(description)?.[1];
  const reason: FailureReason = ref
    ? { kind: 'issue', ref, link: 'closes', textKey: '', since: at, requirements: [] }
    : { kind: 'unspecified' };
  return { at, description: '', reasons: state === 'success' ? [] : [reason] };
}

/** The link holds one digest for each entry, which is then tried as both its fingerprint and its source. */
function commandsIn(parameters: URLSearchParams): CommandLog | undefined {
  if (!parameters.has('seen')) return undefined;
  const waivable = ([key = '', ...name]: string[]) => ({ name: name.join('.'), fingerprint: key, source: key });
  return {
    seen: Number(parameters.get('seen')) || 0,
    disputed: parameters.get('disputed')?.split('.') ?? [],
    outsiderDisputes: Number(parameters.get('tries')) || 0,
    shown: parameters.getAll('shown').map((value) => waivable(value.split('.'))),
    bindings: parameters.getAll('waived').map((value) => {
      const [comment, index, ...rest] = value.split('.');
      return { ...waivable(rest), comment: Number(comment), index: Number(index) };
    }),
  };
}
