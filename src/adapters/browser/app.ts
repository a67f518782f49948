import type { Scenario, StepFailure, Tour } from '../../core/result/scenario.js';
import type { Served } from '../workspace/runner.js';
import type { Tree } from '../workspace/tree.js';

/** What a scenario's run left behind. All of its text comes from the app, and is untrusted. */
export interface Played {
  failures: StepFailure[];
  /** The last response, or else the page's text. */
  shown: string;
  /** The page's address and accessibility tree, with passwords masked. Empty if no page was opened. */
  snapshot: string;
  /** Uncaught errors of the page, and its requests that the server answered with an error. */
  errors: string[];
  /** A JPEG in base64. */
  screenshot: string | null;
  /** Other hosts that the page asked for. */
  blocked: string[];
}

export interface Visit {
  /** Zero if there was no answer. */
  status: number;
  errors: string[];
  /** The lines of a page's text, or the paths of the fields in a JSON response. */
  content: string[];
}

/** Runs the app that the `app` setting describes. Each call starts it afresh, with empty services. Never rejects. */
export interface App {
  /** Why pages cannot be opened here, and what to do. Null if they can. */
  browserProblem(): Promise<string | null>;
  /** With `keepGoing`, only a failure in the set-up or in an expectation of the effect ends the run. */
  play(tree: Tree, scenario: Scenario, how?: { keepGoing: boolean }): Promise<Served<Played>>;
  /** One result for each visit, or null if a set-up step failed. */
  visit(tree: Tree, tour: Tour): Promise<Served<Visit[] | null>>;
}

export interface OpenApp extends App {
  close(): void;
}
