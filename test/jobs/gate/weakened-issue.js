// An issue that people weaken, and a scripted model that answers for whichever form it is shown.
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
  judge: (view) => {
    return /^R1 \(artifact/m.test(view.prompt) ? answers({ ...R2_MET, id: 'R1' }) : SCRIPT.judge(view);
  },
};
