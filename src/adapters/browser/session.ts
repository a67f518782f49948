// One user's visit to a running app: its cookies, its remembered values, its window and its last response.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Phase, Step, StepOf } from '../../core/result/scenario.js';
import type { RunningApp } from '../workspace/runner.js';
import { act, check, controlFor, readElement } from './page-steps.js';
import { expectResponse, type Response, responseText, send, valueAt } from './requests.js';
import { StepError } from './step-error.js';
import type { Window } from './window.js';

/** How long a settled page gets to show what a step looks for. */
export const PATIENCE_MS = 4000;
const RETRY_MS = 200;
const PLACEHOLDER = /\{\{(cookie\.[\w.-]+|\w+)\}\}/g;

const kindOf = (status: number) => (status === 404 || status === 405 ? 'missing' : 'error');

export interface StepOptions {
  phase: Phase;
  /** An error status is no failure, because the next step looks at the response. */
  anyStatus: boolean;
  patience: number;
}

export interface Session {
  /** Throws a StepError if the step does not hold. */
  perform(step: Step, options: StepOptions): Promise<void>;
  /** The last response, if no step has used the page since. */
  response(): Response | null;
  /** The status of the last page that was opened. */
  pageStatus(): number;
}

export function openSession(app: RunningApp, origin: string, window: Window | null): Session {
  const remembered = new Map<string, string>();
  /** Only without a window. With one, requests share its cookies. */
  const jar = new Map<string, string>();
  let response: Response | null = null;
  let pageStatus = 0;

  async function cookies(): Promise<Map<string, string>> {
    const own = await window?.page().context().cookies();
    return own ? new Map(own.map(({ name, value }) => [name, value])) : jar;
  }

  async function withValues<S extends Step>(step: S): Promise<S> {
    const json = JSON.stringify(step);
    const values = new Map(remembered);
    if (json.includes('{{cookie.')) for (const [name, value] of await cookies()) values.set(`cookie.${name}`, value);
    const escaped = (whole: string, name: string) => {
      if (name.startsWith('cookie.') && !values.has(name))
        throw new StepError('error', `there is no ${name}, only: ${[...values.keys()].join(', ') || 'nothing'}`);
      return JSON.stringify(values.get(name) ?? whole).slice(1, -1);
    };
    return JSON.parse(json.replace(PLACEHOLDER, escaped)) as S;
  }

  async function request(step: StepOf<'request'>, { phase, anyStatus }: StepOptions): Promise<void> {
    const cookie = [...(await cookies())].map((pair) => pair.join('=')).join('; ');
    response = await send(step, { origin, connect: app.connect, cookie });
    for (const header of response.headers['set-cookie'] ?? []) {
      const [, name = '', value = ''] = /^([^=]*)=([^;]*)/.exec(header) ?? [];
      jar.set(name, value);
      await window
        ?.page()
        .context()
        .addCookies([{ name, value, url: origin }]);
    }
    if (response.status >= 400 && !anyStatus)
      throw new StepError(phase === 'effect' ? 'mismatch' : kindOf(response.status), responseText(response));
    for (const [name, path] of Object.entries(step.remember ?? {})) {
      const value = valueAt(response, path);
      if (value === undefined) throw new StepError('error', `no ${path} in ${responseText(response)}`);
      remembered.set(name, typeof value === 'string' ? value : JSON.stringify(value));
    }
  }

  async function inPage(
    step: Exclude<Step, StepOf<'request' | 'expect-response'>>,
    options: StepOptions,
  ): Promise<void> {
    if (!window) throw new StepError('error', 'there is no browser');
    response = null;
    const patiently = <T>(attempt: () => Promise<T>) => retry(attempt, options.patience);
    switch (step.do) {
      case 'goto':
      case 'reload': {
        const loaded = await (step.do === 'goto' ? window.page().goto(origin + step.path) : window.page().reload());
        pageStatus = loaded?.status() ?? 200;
        await window.settle();
        if (pageStatus >= 400 && options.phase !== 'effect')
          throw new StepError(kindOf(pageStatus), `HTTP ${pageStatus}`);
        return;
      }
      case 'scroll':
        await window.page().evaluate(`scrollTo(0, ${step.to === 'top' ? 0 : 'document.documentElement.scrollHeight'})`);
        return window.settle();
      case 'remember':
        return void remembered.set(step.as, await patiently(() => readElement(window.page(), step.on)));
      case 'click':
      case 'hover':
      case 'fill':
      case 'select':
      case 'press':
      case 'upload':
        await act(
          window.page(),
          step,
          await patiently(() => controlFor(window.page(), step, options.phase !== 'setup')),
        );
        return step.do === 'fill' && options.phase === 'setup' ? undefined : window.settle();
      default:
        return patiently(() => check(window.page(), step));
    }
  }

  return {
    async perform(given, options) {
      if (given.do === 'request' && given.times) {
        for (let n = 1; n <= given.times; n++) {
          remembered.set('n', String(n));
          await request(await withValues(given), options);
        }
        return;
      }
      const step = await withValues(given);
      if (step.do === 'request') return request(step, options);
      if (step.do !== 'expect-response') return inPage(step, options);
      if (!response) throw new StepError('error', 'no request step comes before it');
      expectResponse(response, step);
    },
    response: () => response,
    pageStatus: () => pageStatus,
  };
}

/** Makes at least two attempts, so that one slow attempt on a busy machine does not use up all the time. */
async function retry<T>(attempt: () => Promise<T>, milliseconds: number): Promise<T> {
  const deadline = performance.now() + milliseconds;
  while (performance.now() < deadline) {
    try {
      return await attempt();
    } catch {
      await sleep(RETRY_MS);
    }
  }
  return attempt();
}
