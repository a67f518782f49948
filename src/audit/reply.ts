import { z } from 'zod';
import { citationSchema } from './citation.js';

const failingInputSchema = z.object({ input: z.string(), expected: z.string(), actual: z.string() }).nullable();
export type FailingInput = z.infer<typeof failingInputSchema>;

// Evidence comes before the status, so that a model writes it before it commits itself.
const observationSchema = z.object({
  id: z.string(),
  citations: z.array(citationSchema),
  explanation: z.string(),
  status: z.enum(['met', 'unmet', 'needs-human', 'cannot-tell']),
  failing_input: failingInputSchema,
  searches: z.array(z.object({ text: z.string(), glob: z.string() })),
});
export type Observation = z.infer<typeof observationSchema>;

const remarkSchema = z.object({
  kind: z.enum(['regression', 'out-of-scope']),
  summary: z.string(),
  citation: citationSchema,
  failing_input: failingInputSchema,
});
export type Remark = z.infer<typeof remarkSchema>;

/** What the judge answers. None of it counts until code has confirmed it. */
export const replySchema = z.object({ requirements: z.array(observationSchema), findings: z.array(remarkSchema) });
export type Reply = z.infer<typeof replySchema>;
