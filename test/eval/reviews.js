/** The part of a review that the harness reads. */
export function reviewOf(verdict, { usage, ...rest } = {}) {
  return {
    verdict,
    reason: null,
    cause: null,
    requirements: [],
    usage: { model: 'scripted', calls: 2, input_tokens: 1000, cost: 0.01, seconds: 1, ...usage },
    ...rest,
  };
}

export function requirementOf(quote, status, rest) {
  return { quote, status, core: false, explanation: `It is ${status}.`, ...rest };
}
