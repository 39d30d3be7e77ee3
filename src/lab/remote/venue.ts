/** Workers on other machines, as a place to play a session's series. */
import { InputError } from "../../core/input-error.ts";
import type { Venue } from "../session/venue.ts";
import { Interruption, type RunOptions } from "../threads/long-run.ts";
import { Dispatch } from "./dispatch.ts";
import { withSources } from "./job.ts";
import { describePiece, type Piece } from "./pieces.ts";
import { connect } from "./redis.ts";

/** `work` is given a signal that also aborts if Redis is lost, so that it keeps its progress as after Ctrl-C. */
export async function onWorkers<T>(
  url: string,
  options: RunOptions,
  work: (options: RunOptions, venue: Venue) => Promise<T>,
): Promise<T> {
  const [severed, over] = [new AbortController(), new AbortController()];
  const dispatch = new Dispatch(await connect(url), { ...options, onSevered: (cause) => severed.abort(cause) });
  const described = new Map<string, Promise<Piece>>();
  const venue: Venue = {
    // One job more than there are threads, so that a worker who joins finds something to do.
    get lanes() {
      return dispatch.threads + 1;
    },
    async play(job, agents) {
      const pieces: Record<string, Piece> = {};
      await withSources(job.contest, async (source, isGame) => {
        const piece = described.get(source) ?? describePiece(source, isGame, over.signal);
        described.set(source, piece);
        pieces[source] = await piece;
        return source;
      });
      return dispatch.send({ ...job, pieces, agents, timeout: options.timeout });
    },
  };
  try {
    const signal = AbortSignal.any([severed.signal, options.signal ?? severed.signal]);
    return await work({ ...options, signal }, venue);
  } catch (error) {
    if (!(error instanceof Interruption) || !severed.signal.aborted) throw error;
    throw new InputError(`${severed.signal.reason}; the run was ${error.message}`);
  } finally {
    over.abort();
    await dispatch.close();
  }
}
