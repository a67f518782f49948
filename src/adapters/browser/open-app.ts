import { setTimeout as sleep } from 'node:timers/promises';
import { needsBrowser, type Scenario, type Step, stepsOf } from '../../core/result/scenario.js';
import type { Settings } from '../../core/settings/settings.js';
import { clipEnd } from '../../core/text/clip.js';
import type { RunnerOptions } from '../workspace/open-runner.js';
import type { OpenRunner, RunningApp, Served } from '../workspace/runner.js';
import { passedSecretsRedactor } from '../workspace/sandbox/sandbox.js';
import type { Tree } from '../workspace/tree.js';
import type { OpenApp } from './app.js';
import { findBrowser } from './find-browser.js';
import { launchBrowser, type OpenBrowser } from './launch.js';
import { playScenario, type Stage, takeTour } from './play.js';
import { openSession } from './session.js';
import { openWindow } from './window.js';

const MAX_RUN_SECONDS = 180;

/** One browser serves the whole run. Each scenario gets a new window, with no cookies or storage. */
export function openApp(settings: Settings, runner: OpenRunner, options: RunnerOptions): OpenApp {
  const port = settings.app?.port ?? 0;
  const origin = `http://localhost:${port}`;
  const redactPassed = passedSecretsRedactor(settings['pass-env'], options.env);
  const redact = (text: string) => redactPassed(options.redact(text));
  let current: RunningApp | null = null;
  let launching: Promise<OpenBrowser | { problem: string }> | undefined;
  let launched: OpenBrowser | undefined;

  async function launch(): Promise<OpenBrowser | { problem: string }> {
    const found = findBrowser(settings.browser, options.env, options.checkout);
    if ('problem' in found) return found;
    const connect = () => {
      if (!current) throw new Error('The app is not running.');
      return current.connect();
    };
    try {
      return (launched = await launchBrowser({ ...options, ...found, port, settings, connect }));
    } catch (error) {
      const [first = ''] = (error as Error).message.split('\n');
      return {
        problem: `${found.path} did not start (${clipEnd(first, 200)}). Set browser to another Chrome or Chromium.`,
      };
    }
  }

  function closeBrowser(): void {
    launched?.close();
    launching = launched = undefined;
  }

  async function run<T>(
    tree: Tree,
    { steps, width }: { steps: Step[]; width: Scenario['width'] },
    use: (stage: Stage) => Promise<T>,
  ): Promise<Served<T>> {
    const opened = needsBrowser(steps) ? await (launching ??= launch()) : null;
    if (opened && 'problem' in opened) return { kind: 'not-run', cause: opened.problem };

    const served = await runner.serve(tree, async (app) => {
      current = app;
      const drive = async () => {
        const window = opened && (await openWindow(opened.browser, origin, width));
        const value = await use({ session: openSession(app, origin, window), window, redact });
        await window?.close();
        return { value };
      };
      // A page that never yields would hold the driver for ever.
      const gaveUp = sleep(MAX_RUN_SECONDS * 1000, null, { signal: options.signal, ref: false }).catch(() => null);
      return Promise.race([drive().catch(() => null), gaveUp]).finally(() => (current = null));
    });
    if (served.kind !== 'served') return served;
    const stopped = await opened?.whyStopped();
    if (served.value && !stopped) return { ...served, value: served.value.value };
    closeBrowser();
    const cause =
      stopped ?? `The scenario did not finish within ${MAX_RUN_SECONDS} seconds, or its page crashed. Run again.`;
    return { kind: 'not-run', cause, interrupted: true };
  }

  return {
    async browserProblem() {
      const opened = await (launching ??= launch());
      return 'problem' in opened ? opened.problem : null;
    },
    play: (tree, scenario, how) =>
      run(tree, { steps: stepsOf(scenario).map(({ step }) => step), width: scenario.width }, (stage) =>
        playScenario(scenario, how?.keepGoing ?? false, stage),
      ),
    visit: (tree, tour) =>
      run(tree, { steps: [...tour.setup, ...tour.visits], width: 'desktop' }, (stage) => takeTour(tour, stage)),
    close: closeBrowser,
  };
}
