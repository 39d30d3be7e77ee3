/**
 * An agent may leave behind a promise that rejects, or a timer that throws. Either would end its thread long after
 * the call that caused it, so each call carries a note of whom to tell, which follows whatever the call starts.
 */
import { AsyncLocalStorage } from "node:async_hooks";
import { setImmediate } from "node:timers/promises";

export type OnStray = (error: unknown) => void;

const culprit = new AsyncLocalStorage<OnStray>();

/** For a worker thread, once. An error that no agent caused still ends the thread. */
export function catchStrays(): void {
  process.on("uncaughtException", blame).on("unhandledRejection", blame);
}

export function answerable<T>(onStray: OnStray, run: () => T): T {
  return culprit.run(onStray, run);
}

/** The engine tells of rejections only once the thread has nothing else to do. */
export function straysHeard(): Promise<void> {
  return setImmediate();
}

function blame(error: unknown): void {
  const onStray = culprit.getStore();
  if (onStray) onStray(error);
  else {
    process.off("uncaughtException", blame);
    process.nextTick(() => {
      throw error;
    });
  }
}
