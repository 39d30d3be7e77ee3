/** A Worker's exposed functions. A call to a Worker that failed to load would wait for ever, so failure is told apart. */
import { type Remote, wrap } from "comlink";

export interface Connection<Api> {
  readonly remote: Remote<Api>;
  /** Rejects if the Worker fails outside any call. It never resolves. */
  readonly failure: Promise<never>;
  end(): void;
}

export function connect<Api>(worker: Worker): Connection<Api> {
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      reject(new Error(event.message || "part of the app could not be loaded"));
    });
  });
  // Whoever next waits on the Worker hears of it.
  failure.catch(() => {});
  return { remote: wrap<Api>(worker), failure, end: () => worker.terminate() };
}
