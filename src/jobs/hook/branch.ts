// A number in a branch's name may be an issue's, but `fix/404-page` and `fix-2fa-login` name no issue.
import type { Issue } from '../../core/result/issue.js';

const AFTER_ISSUE = /(?<![a-z])(?:issues?|gh)[-_/#]?([1-9]\d{0,6})(?![a-z\d.])/i;
// `42-csv`, `fix/42-csv` or `copilot/fix-42`, but neither a date, a version nor a spec's `004`.
const BARE = /(?:^|\/)([1-9]\d{0,6})(?:[-_][a-z]|$)|(?<![a-z])fix(?:es)?[-_/#]?([1-9]\d{0,6})(?![a-z\d.]|-\d\d-)/i;
const STEM_LENGTH = 4;

export interface BranchNumber {
  number: string;
  /** The branch calls it an issue, as in `issue-42`. */
  explicit: boolean;
  /** The words after the number. */
  topic: string;
}

export function numberInBranch(branch: string): BranchNumber | null {
  if (/^(?:release|v)\b/i.test(branch)) return null;
  const explicit = AFTER_ISSUE.exec(branch);
  const match = explicit ?? BARE.exec(branch);
  const number = match?.[1] ?? match?.[2];
  if (!match || !number) return null;
  return {
    number,
    explicit: explicit !== null,
    topic: branch.slice(branch.indexOf(number, match.index) + number.length),
  };
}

/** Whether the branch was made for this issue, judged by its title and by what the user wrote. */
export function isBranchFor({ number, explicit, topic }: BranchNumber, issue: Issue, messages: string[]): boolean {
  const said = messages.join('\n');
  if (explicit || new RegExp(String.raw`(?:#|\bissues?[ /]|\bgh-)${number}\b`, 'i').test(said)) return true;
  // In "add a 404 page", the number is part of the task.
  if (number.length > 1 && new RegExp(String.raw`\b${number}\b`).test(said)) return false;
  // A long body shares words with any topic. It counts only when there is no request to audit instead.
  const known = stemsOf(said ? issue.title : `${issue.title} ${issue.body}`);
  const wanted = stemsOf(topic);
  return wanted.filter((stem) => known.includes(stem)).length * 2 >= wanted.length;
}

function stemsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\d]{3,}/gu) ?? [];
  return words.filter((word) => !['the', 'and', 'for'].includes(word)).map((word) => word.slice(0, STEM_LENGTH));
}
