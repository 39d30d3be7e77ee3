/**
 * The code that a contest needs, as a run describes it and as a worker finds it.
 *
 * A job never says what to load or run. It describes each piece, and the worker looks for one like it among those
 * that its own command line named.
 */
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../../core/input-error.ts";
import { BOT_PREFIX, versionOf } from "../bots/command.ts";
import { longRun } from "../threads/long-run.ts";

export interface Piece {
  /** A bot's `exec:COMMAND`, a module's file name, or where one of this package's own modules is within it. */
  readonly label: string;
  /** A hash of its code. */
  readonly stamp: string;
  /** A game's bench signature. */
  readonly signature?: string;
}

const OWN_CODE = new URL("../..", import.meta.url).href;

/** A signature takes whole games to work out, and follows from the code. */
const signatures = new Map<string, string>();

/** Whether an entrant's `agent` is code of its own, and not a name in the suite. */
export function isSource(agent: string): boolean {
  return /^(file|exec):/i.test(agent);
}

/** `source` is a module's file URL or a bot. A module is loaded afresh, on a thread of its own. */
export async function describePiece(source: string, isGame: boolean, signal?: AbortSignal): Promise<Piece> {
  const label = labelOf(source);
  if (source.startsWith(BOT_PREFIX)) return { label, stamp: String(versionOf(source.slice(BOT_PREFIX.length))) };
  return longRun({ signal }, 1, async ({ pool }) => {
    const stamp = await pool.run("stampModule", source);
    if (!isGame) return { label, stamp };
    const signature = signatures.get(stamp) ?? (await pool.run("signBehaviour", [source]));
    signatures.set(stamp, signature);
    return { label, stamp, signature };
  });
}

/** The one of `offers` that is this piece. Throws an InputError that says why there is none. */
export async function findPiece(wanted: Piece, offers: readonly string[], signal: AbortSignal): Promise<string> {
  const { label, signature } = wanted;
  let fault = `${label} is not named on its command line`;
  for (const offer of offers.filter((each) => labelOf(each) === label)) {
    const own = await describePiece(offer, signature !== undefined, signal);
    if (own.signature !== signature) {
      fault = `its bench signature for ${label} is ${own.signature}, and the run's is ${signature}`;
    } else if (own.stamp !== wanted.stamp) fault = `it has other code than the run for ${label}, or for Fairfoe`;
    else return offer;
  }
  throw new InputError(fault);
}

function labelOf(source: string): string {
  if (source.startsWith(BOT_PREFIX)) return source;
  return source.startsWith(OWN_CODE) ? source.slice(OWN_CODE.length) : basename(fileURLToPath(source));
}
