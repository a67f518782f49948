// Has an audit use the list in the gate's comment on the issue, with its ids.
import { type Issue, issueKey, withoutGateComments } from '../../core/result/issue.js';
import { isDone } from '../../core/result/issue-progress.js';
import { someOf } from '../../core/text/clip.js';
import type { SpecList } from '../review/decisions.js';
import { type State, withDecisions } from '../review/state.js';
import { findRecord, type IssueRecord, progressOf, type RecordAccess } from './record.js';

const REFRESH = 'A maintainer can comment "/issuegate requirements" on it to post the list again.';

export interface AgreedLists {
  /** The same issues without the gate's comments, which are no part of what they ask. */
  issues: Issue[];
  notices: string[];
  /**
   * Puts the lists into a state. The state's own list stays for an issue whose earlier form is `held`, and for one that
   * has `failed` and whose text is still the same.
   */
  applyTo(state: State, held?: string[], failed?: string[]): State;
}

export function agreedLists(issues: Issue[], access: RecordAccess): AgreedLists {
  const read = issues.map((issue) => readList(issue, access));
  const lists = read.flatMap(({ list }) => list ?? []);
  const currentKeys = new Map(issues.map((issue) => [issue.ref, issueKey(issue)]));
  const isCurrent = ({ issue, key }: SpecList) => currentKeys.get(issue) === key;
  return {
    issues: issues.map(withoutGateComments),
    notices: read.flatMap(({ notices }) => notices),
    applyTo(state, held = [], failed = []) {
      const { specLists } = state.decisions;
      // An outdated list is never judged against. It only lends its ids to the next one.
      const taken = lists.filter((list) => {
        const own = specLists.find(({ issue }) => issue === list.issue);
        if (held.includes(list.issue)) return false;
        return !own || (isCurrent(list) && !(failed.includes(list.issue) && isCurrent(own)));
      });
      const others = specLists.filter(({ issue }) => !taken.some((list) => list.issue === issue));
      return withDecisions(state, { specLists: [...others, ...taken] });
    },
  };
}

function readList(issue: Issue, access: RecordAccess): { list: SpecList | null; notices: string[] } {
  const { ref } = issue;
  const found = findRecord(issue, access);
  if (!found || (access.secret !== null && !found.verified)) {
    const wasPosted = found !== null || issue.gateComments?.some(({ body }) => body.includes('issuegate-list'));
    const why = `The list of requirements on ${ref} was not used, because it cannot be verified.`;
    return { list: null, notices: wasPosted ? [`${why} ${REFRESH}`] : [] };
  }
  const { record, verified } = found;
  const isCurrent = record.list.key === issueKey(issue);
  const notices = [
    !isCurrent &&
      record.agreed &&
      `The list of requirements on ${ref} is older than the issue's text, so it was not used. ${REFRESH}`,
    isCurrent &&
      !verified &&
      `The requirements are those listed on ${ref}. The list is unverified, since only the gate's key can check it.`,
    whatIsLeft(ref, record),
  ];
  return { list: record.list, notices: notices.filter((notice) => typeof notice === 'string') };
}

function whatIsLeft(ref: string, record: IssueRecord): string | null {
  if (record.results.length === 0) return null;
  const left = progressOf(record).rows.filter(({ result }) => !isDone(result));
  const names = left.length > 0 ? someOf(left.map(({ id, text }) => id ?? `"${text}"`)) : 'nothing';
  return `Earlier pull requests left this of ${ref}: ${names}.`;
}
