import type { Asker } from '../../adapters/model/asker.js';

/**
 * Runs two independent pieces of work at the same time. `second` starts once `first` has asked its first question, or
 * has ended without one. So `first` reserves its share of the budget before `second` can spend it.
 */
export async function inParallel<A, B>(
  asker: Asker,
  first: (asker: Asker) => Promise<A>,
  second: () => Promise<B>,
): Promise<[A, B]> {
  let start: () => void;
  const started = new Promise<void>((resolve) => {
    start = resolve;
  });
  const announce = <T>(answer: T): T => {
    start();
    return answer;
  };
  const watched: Asker = {
    get room() {
      return asker.room;
    },
    needsControl: asker.needsControl,
    json: (question, schema) => announce(asker.json(question, schema)),
    text: (question) => announce(asker.text(question)),
  };
  const running = [first(watched).then(announce, stop), started.then(second)] as const;
  function stop(error: unknown): never {
    throw announce(error);
  }
  // If one throws, wait for the other, so that nothing still runs when the caller cleans up.
  await Promise.allSettled(running);
  return Promise.all(running);
}
