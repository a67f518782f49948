// One attempt at one step in the page. The caller repeats it while the page may still be changing.
import type { Locator, Page } from 'playwright-core';
import type { Step, StepOf, Target } from '../../core/result/scenario.js';
import { targetText } from '../../core/result/step-text.js';
import { anyMatch, displayed, findAll, findVisible } from './elements.js';
import { expectOrder, expectText, expectThat, StepError } from './step-error.js';

type Action = StepOf<'click' | 'hover' | 'fill' | 'select' | 'press' | 'upload'>;
type Expectation = Exclude<Extract<Step, { do: `expect-${string}` }>, { do: 'expect-response' }>;

/** The element to act on. If it is `claimed`, there must be only one, and a user must be able to see it. */
export async function controlFor(page: Page, step: Action, claimed: boolean): Promise<Locator | null> {
  if (!step.on) return null;
  // A file field is nearly always hidden behind a button.
  if (step.do === 'upload') return anyMatch(page, step.on).first();
  const all = await findAll(page, step.on);
  if (!claimed) return all.first();
  const matches = await all.count();
  if (matches > 1 && step.on.role !== 'link')
    throw new StepError('error', `${matches} elements match ${targetText(step.on)}`);
  const { on } = step;
  return findVisible(page, on).catch(async (error: Error) => {
    // Some controls appear only under the pointer. Pointing at any other would scroll it in where a user cannot.
    if (!error.message.endsWith(' is transparent')) throw error;
    await all
      .first()
      .hover({ force: true, timeout: 1000 })
      .catch(() => {});
    return findVisible(page, on);
  });
}

export async function act(page: Page, step: Action, control: Locator | null): Promise<void> {
  if (step.do === 'press') return control ? control.press(step.key) : page.keyboard.press(step.key);
  // Drag-and-drop libraries mark whole rows as disabled for screen readers, and the mouse still works on them.
  const force = (await control?.and(page.locator('[aria-disabled=true] :not(:disabled)')).count()) === 1;
  if (step.do === 'click')
    await control?.click({
      force,
      button: step.how === 'right' ? 'right' : 'left',
      clickCount: step.how === 'double' ? 2 : 1,
    });
  else if (step.do === 'hover') await control?.hover();
  else if (step.do === 'fill') await control?.fill(step.value);
  else if (step.do === 'select') await control?.selectOption(step.value);
  else await control?.setInputFiles({ name: step.file, mimeType: '', buffer: Buffer.from(step.value) });
}

/** A field's value, or else the element's text. */
export async function readElement(page: Page, target: Target): Promise<string> {
  // A form's token is in a hidden field.
  const hidden = anyMatch(page, target).and(page.locator('input[type=hidden]'));
  const element = ((await hidden.count()) > 0 ? hidden : await findAll(page, target)).first();
  return (await element.inputValue().catch(() => element.innerText())).trim();
}

export async function check(page: Page, step: Expectation): Promise<void> {
  switch (step.do) {
    case 'expect-visible':
      await findVisible(page, step.on);
      return;
    case 'expect-absent':
      return expectAbsent(page, step.on);
    case 'expect-count': {
      const found = await (await displayed(page, step.on)).count();
      return expectThat(found === step.equals, `there are ${found}`);
    }
    case 'expect-state':
      return expectState(await findVisible(page, step.on, { mayScroll: step.is !== 'in-window' }), step.is);
    case 'expect-order':
      return expectOrder(await textOf(page, step.on), step.texts);
    case 'expect-position':
      return expectPosition(page, step);
    case 'expect-text':
      expectText(await textOf(page, step.on), step);
      return expectReadable(page, step);
    case 'expect-value':
      return expectValue(await findVisible(page, step.on), step);
    case 'expect-attribute': {
      // An attribute may belong to an element that is never displayed, such as a meta tag.
      const shown = await displayed(page, step.on);
      const all = (await shown.count()) > 0 ? shown : anyMatch(page, step.on);
      if ((await all.count()) === 0) await findAll(page, step.on);
      const value = await all.first().getAttribute(step.name);
      expectThat(value !== null || step.lacks !== undefined, `it has no ${step.name}`);
      return expectText(value ?? '', step);
    }
    case 'expect-style':
      return expectText(await (await findVisible(page, step.on)).evaluate(computedStyle, step.name), step);
    case 'expect-url':
      return expectText(page.url().replace(/^\w+:\/\/[^/]+/, ''), step);
  }
}

declare function getComputedStyle(element: unknown): { getPropertyValue(name: string): string };
const computedStyle = (element: unknown, name: string) => getComputedStyle(element).getPropertyValue(name);

async function textOf(page: Page, target: Target | undefined): Promise<string> {
  if (!target) return page.locator('body').innerText();
  await findVisible(page, target);
  return (await (await displayed(page, target)).allInnerTexts()).join('\n');
}

/** Text counts only if it can be seen. Text that spans several elements has no single one to check. */
async function expectReadable(page: Page, { on, contains }: StepOf<'expect-text'>): Promise<void> {
  if (!contains) return;
  const target = { text: contains, ...(on && { within: on }) };
  if ((await (await displayed(page, target)).count()) > 0) await findVisible(page, target);
}

async function expectAbsent(page: Page, target: Target): Promise<void> {
  const found = await findVisible(page, target).catch((error: unknown) => {
    if (error instanceof StepError) return null;
    throw error;
  });
  expectThat(found === null, `${targetText(target)} is shown`);
}

async function expectValue(element: Locator, step: StepOf<'expect-value'>): Promise<void> {
  const value = await element.inputValue();
  // For a drop-down, the label of the chosen option counts as well as its value.
  const [label] = await element.locator('option:checked').allTextContents();
  const wanted = step.equals ?? step.contains ?? step.lacks ?? '';
  if (label?.toLowerCase().includes(wanted.toLowerCase())) expectText(label, step);
  else expectText(value, step, true);
}

async function expectState(element: Locator, state: StepOf<'expect-state'>['is']): Promise<void> {
  if (state === 'in-window') return;
  let actual: string;
  if (state === 'focused')
    actual = (await element.and(element.page().locator(':focus')).count()) > 0 ? state : 'not focused';
  else if (state.endsWith('checked')) actual = (await element.isChecked()) ? 'checked' : 'unchecked';
  else actual = (await element.isEnabled()) ? 'enabled' : 'disabled';
  expectThat(actual === state, `it is ${actual}`);
}

async function expectPosition(page: Page, { on, is, of }: StepOf<'expect-position'>): Promise<void> {
  const other = (await findAll(page, of)).first();
  const [a, b] = [await (await findVisible(page, on)).boundingBox(), await other.boundingBox()];
  if (!a || !b) throw new StepError('invisible', 'it has no size');
  // One pixel allows for rounding.
  const sides = Object.entries({
    above: a.y + a.height <= b.y + 1,
    below: b.y + b.height <= a.y + 1,
    'left-of': a.x + a.width <= b.x + 1,
    'right-of': b.x + b.width <= a.x + 1,
  }).flatMap(([side, holds]) => (holds ? [side] : []));
  const actual = sides.length > 0 ? `it is ${sides.join(' and ').replace('-', ' ')} it` : 'they overlap';
  expectThat(is === 'clear-of' ? sides.length > 0 : sides.includes(is), actual);
}
