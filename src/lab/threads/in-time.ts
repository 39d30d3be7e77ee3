/** The work's result, or nothing if time is up first. The work is not stopped. */
export function inTime<T>(work: Promise<T>, timeUp: AbortSignal | undefined): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(undefined);
    timeUp?.addEventListener("abort", giveUp);
    work.then(resolve, reject).finally(() => timeUp?.removeEventListener("abort", giveUp));
    if (timeUp?.aborted) giveUp();
  });
}
