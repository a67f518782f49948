// A scenario's steps as sentences, for people.
import { clipEnd } from '../text/clip.js';
import type { Step, StepOf, Target, TextRules } from './scenario.js';

export const PASSWORD_MASK = '••••••';
const ROLE_WORDS: Record<string, string> = {
  textbox: 'field',
  searchbox: 'search field',
  spinbutton: 'number field',
  combobox: 'drop-down',
  listitem: 'list item',
  menuitem: 'menu item',
  img: 'image',
};

const quoted = (text: string) => `“${clipEnd(text, 160)}”`;

export function targetText({ role, name, label, text, css, has, nth, within }: Target): string {
  const kind = role ? (ROLE_WORDS[role] ?? role) : 'field';
  const named = name ?? label;
  const what = css ? `element ${css}` : text ? `text ${quoted(text)}` : named ? `${quoted(named)} ${kind}` : kind;
  return [`the ${what}`, nth && `number ${nth}`, has && `with ${quoted(has)}`, within && `in ${targetText(within)}`]
    .filter(Boolean)
    .join(' ');
}

function rulesText({ contains, lacks, equals }: TextRules): string[] {
  return [
    ...(equals === undefined ? [] : [equals ? `is ${quoted(equals)}` : 'is empty']),
    ...(contains ? [`contains ${quoted(contains)}`] : []),
    ...(lacks ? [`does not contain ${quoted(lacks)}`] : []),
  ];
}

function responseText({ status, headers = {}, json = {}, order, ...rules }: StepOf<'expect-response'>): string {
  return [
    ...(status ? [`has status ${status}`] : []),
    ...Object.entries(headers).map(([name, part]) => `has ${quoted(part)} in ${name}`),
    ...Object.entries(json).map(([path, value]) => `has ${path} = ${clipEnd(JSON.stringify(value), 160)}`),
    ...(order ? [`lists ${order.map(quoted).join(', then ')}`] : []),
    ...rulesText(rules),
  ].join(' and ');
}

function requestText({ method, path, json, form, body, times }: StepOf<'request'>): string {
  const mask = (key: string, part: unknown) => (/passw/i.test(key) ? PASSWORD_MASK : part);
  const sent = body ?? ((json ?? form) === undefined ? '' : JSON.stringify(json ?? form, mask));
  return `send ${method} ${path}${sent && ` with ${clipEnd(sent, 160)}`}${times ? `, ${times} times` : ''}`;
}

function phrase(step: Step): string {
  const on = 'on' in step && step.on ? targetText(step.on) : 'the page';
  switch (step.do) {
    case 'goto':
      return `open ${step.path}`;
    case 'reload':
      return 'reload the page';
    case 'click':
      return `${step.how ? `${step.how}-` : ''}click ${on}`;
    case 'scroll':
      return `scroll to the ${step.to}`;
    case 'hover':
      return `point at ${on}`;
    case 'fill':
      if (!step.value) return `clear ${on}`;
      return `type ${/passw/i.test(on) ? PASSWORD_MASK : quoted(step.value)} into ${on}`;
    case 'select':
      return `choose ${quoted(step.value)} in ${on}`;
    case 'press':
      return `press ${step.key}${step.on ? ` in ${on}` : ''}`;
    case 'upload':
      return `upload ${step.file} to ${on}`;
    case 'remember':
      return `note ${on} as ${step.as}`;
    case 'request':
      return requestText(step);
    case 'expect-visible':
      return `${on} is visible`;
    case 'expect-absent':
      return `${on} is not shown`;
    case 'expect-count':
      return `${on} appears ${step.equals === 1 ? 'once' : `${step.equals} times`}`;
    case 'expect-state':
      return `${on} is ${step.is === 'in-window' ? 'in the window without scrolling' : step.is}`;
    case 'expect-order':
      return `${on} shows ${step.texts.map(quoted).join(', then ')}`;
    case 'expect-position':
      return `${on} is ${step.is.replace('-', ' ')} ${targetText(step.of)}`;
    case 'expect-text':
    case 'expect-value':
      return `${on} ${rulesText(step).join(' and ')}`;
    case 'expect-attribute':
    case 'expect-style':
      return `the ${step.name} of ${on} ${rulesText(step).join(' and ')}`;
    case 'expect-url':
      return `the address ${rulesText(step).join(' and ')}`;
    case 'expect-response':
      return `the response ${responseText(step)}`;
  }
}

export function stepText(step: Step): string {
  return phrase(step).replace(/^./, (first) => first.toUpperCase());
}
