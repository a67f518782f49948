// Finds a scenario's elements, and checks that a user could really see them.
import type { Locator, Page } from 'playwright-core';
import type { Target } from '../../core/result/scenario.js';
import { targetText } from '../../core/result/step-text.js';
import { StepError } from './step-error.js';

type Matching = { exact: boolean; includeHidden: boolean };

function locate(page: Page, target: Target, matching: Matching): Locator {
  const { role, name, label, text, css = '', has, nth, within } = target;
  const { exact, includeHidden } = matching;
  const scope = within ? locate(page, within, { exact: false, includeHidden }) : page;
  let found: Locator;
  if (role) found = scope.getByRole(role as 'button', { ...matching, ...(name && { name }) });
  else if (label) found = scope.getByLabel(label, { exact }).or(scope.getByPlaceholder(label, { exact }));
  else found = text ? scope.getByText(text, { exact }) : scope.locator(`css=${css}`);
  found = found.filter({ ...(has && { hasText: has }), ...(!includeHidden && { visible: true }) });
  return nth ? found.nth(nth - 1) : found;
}

/** The displayed elements whose name is exactly the one given or, if there is none, contains it. */
export async function displayed(page: Page, target: Target): Promise<Locator> {
  const exact = locate(page, target, { exact: true, includeHidden: false });
  return (await exact.count()) > 0 ? exact : locate(page, target, { exact: false, includeHidden: false });
}

export function anyMatch(page: Page, target: Target): Locator {
  return locate(page, target, { exact: false, includeHidden: true });
}

/** Like `displayed`, but throws if there is none. */
export async function findAll(page: Page, target: Target): Promise<Locator> {
  const found = await displayed(page, target);
  if ((await found.count()) > 0) return found;
  if ((await anyMatch(page, target).count()) > 0) throw new StepError('invisible', `${targetText(target)} is hidden`);
  throw new StepError('missing', `${targetText(target)} is not on the page`);
}

const MAX_CANDIDATES = 5;

/** The first match that a user can really see. */
export async function findVisible(page: Page, target: Target, { mayScroll = true } = {}): Promise<Locator> {
  const candidates = (await (await findAll(page, target)).all()).slice(0, MAX_CANDIDATES);
  let problem: string | null = null;
  for (const candidate of candidates) {
    problem = await candidate.evaluate(whyNotVisible, mayScroll);
    if (problem === null) return candidate;
  }
  throw new StepError('invisible', `${targetText(target)} is ${problem ?? 'hidden'}`);
}

// The little of the browser's API that `whyNotVisible` uses. The DOM's own types would clash with Node's.
interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}
interface PageElement {
  parentElement: PageElement | null;
  labels?: Iterable<PageElement> | null;
  tagName: string;
  textContent: string | null;
  children: { length: number };
  scrollLeft: number;
  scrollWidth: number;
  clientWidth: number;
  contains(other: PageElement | null): boolean;
  getClientRects(): Iterable<Box>;
  getRootNode(): { elementFromPoint(x: number, y: number): PageElement | null };
  scrollIntoView(options: object): void;
}
declare const innerWidth: number;
declare const innerHeight: number;
declare function getComputedStyle(element: PageElement): Record<string, string>;

/** Runs in the page, so it can use nothing else from this file. */
function whyNotVisible(element: PageElement, mayScroll: boolean): string | null {
  const chain: PageElement[] = [];
  for (let each: PageElement | null = element; each; each = each.parentElement) chain.push(each);
  // A styled checkbox or drop-down is usually a transparent native one on top of a drawing.
  const drawn = ['INPUT', 'SELECT'].includes(element.tagName) ? chain.slice(1) : chain;
  if (drawn.reduce((product, each) => product * Number(getComputedStyle(each).opacity), 1) < 0.1) return 'transparent';
  const { color = '', backgroundClip, pointerEvents } = getComputedStyle(element);
  const isPlainText = element.children.length === 0 && element.textContent?.trim() && backgroundClip !== 'text';
  if (isPlainText && /^rgba\(.*, 0\)$/.test(color)) return 'written in a transparent colour';

  const look = (): string | null => {
    const [box] = [...element.getClientRects()].filter(({ left, right }) => right > left);
    if (!box) return null;
    const scrollsSideways = chain.some(
      (each) => each.scrollWidth > each.clientWidth && /auto|scroll/.test(getComputedStyle(each).overflowX ?? ''),
    );
    const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
    const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
    const isCutOff = box.right - box.left - (right - left) > 0.1 * (box.right - box.left) && !scrollsSideways;
    if (right <= left || bottom <= top || isCutOff) return 'outside the window';
    if (pointerEvents === 'none') return null;
    const isOwn = (hit: PageElement | null) =>
      element.contains(hit) ||
      hit === element.parentElement ||
      [...(element.labels ?? [])].some((label) => label.contains(hit));
    const hits = [0.5, 0.2, 0.8].map((share) =>
      element.getRootNode().elementFromPoint(left + (right - left) * share, (top + bottom) / 2),
    );
    return hits.some(isOwn) ? null : 'covered by another element';
  };
  if (!mayScroll || look() === null) return look();
  // Only vertical scrolling is natural on a page. The middle of the window is clear of sticky headers.
  const sideways = chain.filter((each) => /auto|scroll/.test(getComputedStyle(each).overflowX ?? ''));
  const offsets = chain.map((each) => each.scrollLeft);
  element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  chain.forEach((each, index) => {
    if (!sideways.includes(each)) each.scrollLeft = offsets[index] ?? 0;
  });
  return look();
}
