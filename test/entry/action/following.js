// An issue that people weaken, and a model that answers for it as it is shown.
import { answers, lists, R2_MET, REQUIREMENTS, SCRIPT } from '../../support/audit-script.js';

const [QUOTING, README] = REQUIREMENTS.requirements;
export const WEAKER = '- [ ] The README mentions CSV';

export const SKIP = 'Skip the quoting';

const WITHDRAWN = { ...lists(README), withdrawn: [{ quote: QUOTING.quote, comment_quote: SKIP }] };

export const FOLLOWING = {
  ...SCRIPT,
  requirements({ prompt }) {
    if (prompt.includes(SKIP)) return WITHDRAWN;
    return prompt.includes(`- [ ] ${QUOTING.quote}`) ? REQUIREMENTS : lists(README);
  },
  judge(view) {
    if (view.prompt.includes('R1'))
      return view.prompt.includes('R2') ? SCRIPT.judge(view) : answers({ ...R2_MET, id: 'R1' });
    return answers(R2_MET);
  },
};
