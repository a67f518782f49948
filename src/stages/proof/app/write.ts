// One model call writes the scenarios of all requirements, and the tour that looks for side effects.
import { z } from 'zod';
import type { Question } from '../../../adapters/model/asker.js';
import type { Fault } from '../../../core/result/causes.js';
import { counterexamplesIn, fingerprint, type Requirement } from '../../../core/result/requirement.js';
import {
  isExpectation,
  MAX_VISITS,
  type Scenario,
  scenarioSchema,
  stepsSchema,
  type Tour,
  tourSchema,
} from '../../../core/result/scenario.js';
import { clipEnd } from '../../../core/text/clip.js';
import { paragraphs, section } from '../../../core/text/prompt.js';
import { labelsFor } from '../../audit/requirement.js';
import { repositoryTools } from '../../context/tools.js';
import { shortKey } from '../open-regressions.js';
import { writeRunRewrite } from '../write-run-rewrite.js';
import { type AppContext, showCode, showIssues } from './context.js';
import { objectIn, problemIn, showApp, STEP_LANGUAGE } from './format.js';

const INSTRUCTIONS = `You write scenarios that show, in a running web app, whether a change does what its issue asks. Each scenario runs before and after the change. It proves its requirement if its effect holds after the change and not before.

A scenario has three lists of steps:
- "setup" works both before and after the change: logging in, and creating the data that is needed.
- "reach" gets to the new page or control, and uses it. Take paths, names and labels from the changed code. If the change seems to lack the control, write the steps that the issue describes all the same.
- "effect" asserts what the issue asks for, and comes from the issue alone. The change may be wrong or incomplete, so never expect something because the code does it, and never leave something out because the code lacks it. It may hold actions too, such as a reload, or the very request that the issue specifies. It is never rewritten.

Rules for the effect:
- Cover every part of the requirement. That a control exists proves nothing about what it does: use it, and assert the result. If something should be saved, reload and look again.
- Assert only what the issue states. Wording, markup and status codes that it leaves open must be free to vary, so prefer your own test data to the app's wording.
- One of its expectations must fail on the old code, where a failed action is skipped. To show that something goes away, first assert in the effect that it is there.
- Keep a scenario independent of the other requirements where you can.

${STEP_LANGUAGE}

Reply with one JSON object and nothing else:
{
  "common": [steps that come before every setup and the tour, such as logging in; may be empty],
  "R1": {"summary": "what it does, in one plain sentence", "setup": [], "reach": [], "effect": []},
  "R2": {"skip": "why no page or endpoint can show it"},
  "tour": {"setup": [], "visits": []}
}
Give each listed requirement a key. Skip one only if it is not about a page or an endpoint, or needs something outside the app.
A scenario may add:
- "width": "phone", if the issue speaks of phones or narrow screens. Navigation often differs there.
- "looks": a question about the last screen, if only appearance can tell. The effect may then be empty.
- "runs_suspected": true, if its effect asserts the result for every input listed as suspected. Include such an input only if the issue covers it.
"tour" looks for side effects. Its "visits" are up to ${MAX_VISITS} goto steps and GET requests, without remembered values, for pages and endpoints that existed before the change and that the changed code can reach. Its "setup" works on both sides, and gives them some data to show.
Use the tools to read the templates and routes that you need, such as the login form. Do not guess a label that you can look up.`;

const skipSchema = z.object({ skip: z.string() });
const draftSchema = scenarioSchema
  .extend({ runs_suspected: z.boolean().default(false) })
  .refine(({ effect, looks }) => looks !== null || effect.some(isExpectation), {
    path: ['effect'],
    message: 'expected at least one expectation',
  });

/** `skip` is the writer's reason why no scenario can show the requirement. */
export type Draft = { scenario: Scenario; tries: string[] } | { skip: string };

export interface Written {
  drafts: Map<Requirement, Draft>;
  tour: Tour | null;
  /** What is wrong with the parts of the reply that could not be used. */
  problems: string[];
  common: unknown;
}

export async function writeScenarios(
  requirements: Requirement[],
  wantsTour: boolean,
  context: AppContext,
): Promise<Written & { fault: Fault | null }> {
  const blank: Written = { drafts: new Map(), tour: null, problems: [], common: [] };
  if (requirements.length === 0 && !wantsTour) return { ...blank, fault: null };
  context.progress('Writing scenarios for the running app');
  const { result, fault } = await writeRunRewrite<Written>(
    context.asker,
    await questionFor(requirements, wantsTour, context),
    {
      run: async (reply, previous) =>
        readReply(objectIn(reply), previous ?? blank, { requirements, wantsTour }, context),
      correction: ({ problems }) =>
        problems.length > 0
          ? `These parts cannot be used. Reply with a JSON object that holds only them, corrected.\n${problems.join('\n')}`
          : null,
    },
  );
  return { ...(result ?? blank), fault };
}

function readReply(
  reply: Record<string, unknown>,
  previous: Written,
  { requirements, wantsTour }: { requirements: Requirement[]; wantsTour: boolean },
  { specs }: AppContext,
): Written {
  const given = reply.common ?? previous.common;
  const common = stepsSchema.safeParse(given);
  if (!common.success)
    return {
      ...previous,
      common: given,
      problems: [`common: ${problemIn(common.error)}. Send the whole object again.`],
    };
  const written: Written = { drafts: new Map(previous.drafts), tour: previous.tour, problems: [], common: given };
  const labels = labelsFor(specs);

  for (const requirement of requirements.filter((each) => !previous.drafts.has(each))) {
    const part = Object.entries(reply).find(([key]) => labels.means(key, requirement))?.[1];
    const skip = skipSchema.safeParse(part).data?.skip;
    const draft = draftSchema.safeParse(part);
    if (skip) written.drafts.set(requirement, { skip: clipEnd(skip, 300) });
    else if (draft.success) {
      const { runs_suspected, ...scenario } = draft.data;
      written.drafts.set(requirement, {
        scenario: { ...scenario, setup: [...common.data, ...scenario.setup] },
        tries: runs_suspected ? counterexamplesIn(requirement).map(({ input }) => shortKey(input)) : [],
      });
    } else
      written.problems.push(`${labels.of(requirement)}: ${part ? problemIn(draft.error) : 'missing, or not JSON'}`);
  }
  if (wantsTour && !written.tour) {
    const tour = tourSchema.safeParse(reply.tour);
    if (tour.success) written.tour = { ...tour.data, setup: [...common.data, ...tour.data.setup] };
    else written.problems.push(`tour: ${problemIn(tour.error)}`);
  }
  return written;
}

async function questionFor(requirements: Requirement[], wantsTour: boolean, context: AppContext): Promise<Question> {
  const { change, settings, app } = context;
  const labels = labelsFor(context.specs);
  const list = requirements.map((each) =>
    [
      `${labels.of(each)}: ${each.text}`,
      `The issue says: ${each.quote}`,
      ...counterexamplesIn(each).map(({ input }) => `Suspected: ${clipEnd(input, 400)}`),
    ].join('\n  '),
  );
  return {
    purpose: 'scenarios',
    subject: [change.base.id, change.head.id, requirements.map(fingerprint), wantsTour],
    system: INSTRUCTIONS,
    prompt: paragraphs(
      showIssues(context),
      showApp(settings),
      await showCode(context),
      (await app.browserProblem()) &&
        'There is no browser here. Use only requests wherever they can show the requirement.',
      list.length > 0
        ? `Write a scenario for each of these:\n${section('requirements', list.join('\n'))}`
        : 'Write only the tour.',
      !wantsTour && 'Leave out the tour.',
    ),
    tools: repositoryTools(change.head),
  };
}
