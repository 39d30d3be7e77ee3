/**
 * Shares numbered pieces of work among threads. A batch grows until it takes long enough to hide the cost of its
 * message, and shrinks again near the end so that no thread is left working alone.
 */

/** From the first number up to but excluding the second. */
export type Range = readonly [from: number, to: number];

const BATCH_MILLISECONDS = 100;

/** The size to try after a batch of this size took this long. */
export function nextSize(size: number, milliseconds: number): number {
  return milliseconds < BATCH_MILLISECONDS ? size * 2 : Math.max(1, Math.floor(size * 0.7));
}

/**
 * Works through `left`, which at every moment holds exactly the ranges that have not been `done`. The first failure
 * rejects at once, and nothing is done after it.
 */
export async function shareOut<Result>(
  left: Set<Range>,
  threads: number,
  work: (range: Range) => Promise<Result>,
  done: (result: Result) => void,
): Promise<void> {
  const waiting = [...left].sort((a, b) => b[0] - a[0]);
  let failed = false;

  function take(size: number): Range | undefined {
    const range = waiting.pop();
    if (!range) return undefined;
    const [from, to] = range;
    const cut = from + Math.min(size, Math.ceil((to - from) / (2 * threads)));
    if (cut === to) return range;
    const [batch, rest]: Range[] = [
      [from, cut],
      [cut, to],
    ];
    left.delete(range);
    left.add(batch).add(rest);
    waiting.push(rest);
    return batch;
  }

  async function lane(): Promise<void> {
    let size = 1;
    for (let batch = take(size); batch; batch = take(size)) {
      const start = performance.now();
      const result = await work(batch);
      if (failed) return;
      left.delete(batch);
      done(result);
      size = nextSize(size, performance.now() - start);
    }
  }

  try {
    await Promise.all(Array.from({ length: threads }, lane));
  } catch (error) {
    failed = true;
    throw error;
  }
}
