// A fresh browser window on the app, and what can be read from it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page, Request } from 'playwright-core';
import type { Scenario } from '../../core/result/scenario.js';
import { PASSWORD_MASK } from '../../core/result/step-text.js';
import { clipEnd } from '../../core/text/clip.js';

const VIEWPORTS = { desktop: { width: 1280, height: 800 }, phone: { width: 375, height: 740 } };
const ACTION_MS = 10_000;
const NAVIGATION_MS = 45_000;
/** After an action, scripts often replace the page. It counts as settled after this long without a request. */
const QUIET_MS = 300;
const MAX_SETTLE_MS = 5000;
const MAX_LISTED = 20;

// An element that keeps moving is never ready for a click. An adopted style sheet passes any content security policy.
const NO_MOTION = `{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('*, ::before, ::after { animation-duration: 0s !important; animation-delay: 0s !important; transition: none !important; scroll-behavior: auto !important }');
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}`;

export interface Window {
  /** The newest tab. */
  page(): Page;
  errors: Set<string>;
  blocked: Set<string>;
  settle(): Promise<void>;
  snapshot(): Promise<string>;
  close(): Promise<void>;
}

export async function openWindow(browser: Browser, origin: string, width: Scenario['width']): Promise<Window> {
  const context = await browser.newContext({
    viewport: VIEWPORTS[width],
    hasTouch: width === 'phone',
    locale: 'en-US',
    timezoneId: 'UTC',
    serviceWorkers: 'block',
    acceptDownloads: false,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  context.setDefaultTimeout(ACTION_MS);
  context.setDefaultNavigationTimeout(NAVIGATION_MS);
  await context.addInitScript(NO_MOTION);

  const [errors, blocked, pending] = [new Set<string>(), new Set<string>(), new Set<Request>()];
  const note = (list: Set<string>, text: string) => list.size < MAX_LISTED && list.add(clipEnd(text, 300));
  let lastActivity = 0;
  const finish = (request: Request) => {
    if (pending.delete(request)) lastActivity = performance.now();
  };
  context.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith('http') && url.port !== new URL(origin).port) note(blocked, url.host);
    // An event stream never ends.
    else if (request.resourceType() !== 'eventsource') pending.add(request);
  });
  context.on('requestfinished', finish).on('requestfailed', finish);
  context.on('response', (response) => {
    const { pathname } = new URL(response.url());
    if (response.status() >= 500)
      note(errors, `HTTP ${response.status()} for ${response.request().method()} ${pathname}`);
    if (response.headers()['content-type']?.includes('event-stream')) finish(response.request());
  });
  context.on('weberror', (error) => note(errors, `page error: ${error.error().message}`));
  context.on('dialog', (dialog) => void dialog.accept().catch(() => {}));

  const first = await context.newPage();
  const page = () => context.pages().at(-1) ?? first;
  return {
    page,
    errors,
    blocked,
    async settle() {
      const started = (lastActivity = performance.now());
      const isBusy = () => pending.size > 0 || performance.now() - lastActivity < QUIET_MS;
      while (isBusy() && performance.now() - started < MAX_SETTLE_MS) await sleep(25);
      // What is still open is a long poll, and must not delay every later step.
      pending.clear();
    },
    snapshot: () => snapshotOf(page(), origin),
    close: () => context.close(),
  };
}

async function snapshotOf(page: Page, origin: string): Promise<string> {
  const fields = await page.locator('input[type=password]').all();
  const passwords = (await Promise.all(fields.map((field) => field.inputValue()))).filter(Boolean);
  // The tree is YAML, so a value may be quoted.
  const forms = passwords.flatMap((password) => [JSON.stringify(password), password]);
  const tree = await page.locator('body').ariaSnapshot();
  const masked = forms.reduce((text, form) => text.replaceAll(`: ${form}\n`, `: ${PASSWORD_MASK}\n`), `${tree}\n`);
  return `${page.url().replace(origin, '')}\n${masked}`;
}
