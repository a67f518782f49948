import type { RunOutcome } from '../../core/result/behaviour.js';
import { cdPrefix, commandFor } from '../../core/stacks/prober.js';
import { OBSERVE_VARIABLE, LOG_VARIABLE } from '../../core/stacks/stack.js';
import { stackOf } from '../../core/stacks/stacks.js';
import type { Script } from './saved.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import type { TestFileContext } from './test-file-driver.js';
import { probeSeconds, runLogged, slowBuild } from './run.js';

const HANG_SECONDS = 15;
const MAX_HANGS = 3;
const RECORD = /^@(O\d+) (start|value|error|crash|hang|late)(?: |$)/m;

/** Outcomes by label. An observation that did not run in time is absent. */
export type Outcomes = ReadonlyMap<string, RunOutcome>;

export type ScriptRun =
  | { kind: 'observed'; outcomes: Outcomes }
  /** It made no observation at all. */
  | { kind: 'unloaded'; output: string }
  | { kind: 'not-run'; cause: string };

type ObserveContext = Pick<TestFileContext, 'runner' | 'settings' | 'stack'> & { hangSeconds?: number };

export function sourceOf({ path, frame, observations }: Script): string {
  return stackOf(path)?.observing.complete(frame, observations) ?? frame;
}

/** Prints one observation's result on whichever commit is checked out. */
export function reproduction(
  script: Script,
  label: string,
  context: Pick<ObserveContext, 'settings' | 'stack'>,
  { showOutput = false } = {},
): string {
  const run = `${exportsFor(script)}export ${OBSERVE_VARIABLE}=${label} ${LOG_VARIABLE}=$(mktemp); ${commandOf(script, context)}`;
  return `(${cdPrefix(context.settings)}${run}${showOutput ? '' : ' >/dev/null'}; cat $${LOG_VARIABLE})`;
}

function commandOf(script: Script, { stack, settings }: Pick<ObserveContext, 'settings' | 'stack'>): string {
  return commandFor({ path: script.path, source: sourceOf(script) }, stack, settings);
}

function exportsFor({ path }: Script): string {
  const variables = Object.entries(stackOf(path)?.observing.variables ?? {});
  return variables.map(([name, value]) => `export ${name}=${value}; `).join('');
}

export async function observe(script: Script, tree: Tree, context: ObserveContext): Promise<ScriptRun> {
  const command = exportsFor(script) + supervised(script, context);
  const run = await runLogged(
    { path: script.path, source: sourceOf(script), command },
    tree,
    context,
    context.settings['command-timeout'],
  );
  if (run.kind === 'not-run') return run;
  if (run.kind === 'timed-out') return { kind: 'not-run', cause: run.overran ?? slowBuild(context.settings) };
  const outcomes = outcomesIn(maskPathsAndAddresses(run.log, run.root));
  if (outcomes.size === 0 && /^@O0 late$/m.test(run.log))
    return { kind: 'not-run', cause: slowBuild(context.settings) };
  return outcomes.size > 0 ? { kind: 'observed', outcomes } : { kind: 'unloaded', output: run.output };
}

/**
 * A shell loop that restarts the test runner after an observation hangs or ends the process, so that the others still
 * run. A crash is blamed on an observation only if it was the first in its process. A recorded process id may come from
 * a container, so it is killed only if that process descends from ours.
 */
function supervised(script: Script, context: ObserveContext): string {
  const seconds = probeSeconds(context.settings);
  // The build may use nearly all of command-timeout. The shorter limit starts with the first observation.
  const deadline = Math.ceil(context.settings['command-timeout'] * 0.9);
  const patience = Math.ceil(Math.min(context.hangSeconds ?? HANG_SECONDS, seconds / 6));
  return `set +e; log=$${LOG_VARIABLE}; export TMPDIR=$(mktemp -d); echo "$TMPDIR" >"$log"
left='${script.observations.map(({ label }) => label).join(' ')}'; hangs=0; deadline=${deadline}
started() { tail -c +$((from + 1)) "$log" | sed -n "s/^@\\(O[0-9]*\\) start \\([0-9]*\\).*/\\\\$1/p"; }
ended() { grep -aqE "^@$1 (value|error|crash|hang)" "$log"; }
while [ -n "$left" ] && ((SECONDS < deadline && hangs < ${MAX_HANGS})); do
  from=$(wc -c <"$log"); seen=$from; ending=crash
  (set -e; export ${OBSERVE_VARIABLE}="$left"; ${commandOf(script, context)}
  ) & job=$!
  while kill -0 $job 2>/dev/null; do
    sleep 0.2; size=$(wc -c <"$log")
    ((size == seen)) || { seen=$size; since=$SECONDS; }
    ((seen == from || deadline <= SECONDS + ${Math.ceil(seconds)})) || deadline=$((SECONDS + ${Math.ceil(seconds)}))
    if ((SECONDS >= deadline)); then ending=late
    elif ((seen > from && SECONDS - since > ${patience})); then ending=hang; hangs=$((hangs + 1))
    else continue; fi
    pid=$(started 2 | tail -n 1); above=$pid
    while ((above > 1 && above != job)); do above=$(sed -n 's/^PPid:\\s*//p' /proc/$above/status 2>/dev/null); done
    [ ! -d /proc ] || ((above == job)) || pid=
    kill -9 $pid $job 2>/dev/null; break
  done
  [ $ending != late ] || printf '\\n@O0 late\\n' >>"$log"
  last=$(started 1 | tail -n 1); [ -n "$last" ] || break
  if ! ended $last && { [ $ending = hang ] || [ "$ending $last" = "crash $(started 1)" ]; }; then
    printf '\\n@%s %s\\n' $last $ending >>"$log"
  fi
  left=$(echo $(for label in $left; do ended $label || echo $label; done))
done
rm -rf "$TMPDIR"`;
}

function outcomesIn(log: string): Outcomes {
  const [, ...parts] = log.replaceAll('\r\n@', '\n@').split(RECORD);
  const outcomes = new Map<string, RunOutcome>();
  for (let at = 0; at < parts.length; at += 3) {
    const [label = '', kind, text = ''] = parts.slice(at, at + 3);
    if (kind === 'value' || kind === 'error') outcomes.set(label, { kind, text: text.replace(/\n+$/, '') });
    if (kind === 'crash' || kind === 'hang') outcomes.set(label, { kind, text: '' });
  }
  return outcomes;
}

/** Masks the scratch folder, temporary names and memory addresses. The log's first line names the temporary folder. */
function maskPathsAndAddresses(log: string, root: string): string {
  const temporary = log.slice(0, log.indexOf('\n'));
  return (temporary.startsWith('/') ? log.replaceAll(temporary, '<temporary>') : log)
    .replace(/(?<=<temporary>)\/(?:pytest-of-[^/]{1,80}\/)?[\w.-]+/g, '')
    .replaceAll(root, '<project>')
    .replace(/(?<= at |\)\()0x[\da-f]{6,16}\b/g, '<address>')
    .replace(/@[\da-f]{5,8}\b(?<=\.[A-Z][\w$]{0,80}@\w{5,8})/g, '@<address>');
}
