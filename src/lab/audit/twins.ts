/**
 * Twin worlds: a game is forked at a checkpoint, something hidden from one seat is changed in one twin, and the
 * seat must live through the same things in both.
 *
 * The watched seat's agent plays live. The others repeat the orders that they gave in the playthrough, since their
 * reactions to the change would be a fair way to learn of it. Twins run one after the other, never in step, so
 * that whatever a module variable holds belongs to the twin that is being played.
 */
import type { Draw } from "../../core/draw.ts";
import { drive } from "../../core/driver.ts";
import type { Seat } from "../../core/game.ts";
import { Match, type Step } from "../../core/match.ts";
import type { Player } from "../../core/player.ts";
import { streamOf } from "../../core/record/format.ts";
import { copyWorld } from "../../core/world.ts";
import type { AnySuite } from "../suite.ts";
import type { Checkpoint, Playthrough } from "./playthrough.ts";
import { contrast, type Finding, type TwinCount } from "./report.ts";

/** How far twins are followed. */
const HORIZON_TURNS = 6;
const HORIZON_TICKS = 120;

export interface Fork {
  readonly playthrough: Playthrough;
  readonly checkpoint: Checkpoint;
  readonly seat: Seat;
  /** By seat: updates that add up to its view at the checkpoint. */
  readonly streams: readonly (readonly string[])[];
}

/** What a seat can notice, as text under a name fit for a finding. */
type Signs = Readonly<Record<string, string | undefined>>;

/** One step, as the watched seat lived through it. */
interface Moment {
  readonly step: Step;
  /** From before the step was played. */
  readonly before: Signs;
  readonly after: Signs;
  /** Whether the agent was asked, and answered. */
  readonly decided: boolean;
}

/** The twin that is left as it was. */
export interface Original {
  readonly signature: string;
  readonly moments: readonly Moment[];
  /** The world after each moment. */
  readonly worlds: readonly unknown[];
  /** Present if it did not repeat the playthrough, which makes it useless for comparison. */
  readonly finding?: Finding;
}

/** Each checkpoint in turn, with every seat's stream so far: as one update, if the suite can recap a view. */
export function* forksOf(suite: AnySuite, playthrough: Playthrough): Generator<Omit<Fork, "seat">> {
  const { game, kinds, steps } = playthrough;
  const views: unknown[] = [];
  let read = 0;
  for (const checkpoint of playthrough.checkpoints) {
    const played = { steps: steps.slice(0, checkpoint.state.turn + 1) };
    const streams = kinds.map((_, seat) => {
      const stream = streamOf(played, seat);
      if (!suite.recap) return stream;
      for (const update of stream.slice(read)) views[seat] = game.absorb(views[seat], JSON.parse(update));
      return [JSON.stringify(suite.recap(views[seat]))];
    });
    read = played.steps.length;
    yield { playthrough, checkpoint, streams };
  }
}

export async function playOriginal(fork: Fork): Promise<Original> {
  const { game, steps, seed } = fork.playthrough;
  const { seat } = fork;
  const match = resume(fork);
  const signature = match.signature();
  const moments: Moment[] = [];
  const worlds: unknown[] = [];
  let finding: Finding | undefined;
  await playOn(fork, match, (moment) => {
    const { turn, orders, updates } = moment.step;
    const played = steps[turn];
    const other = updates.findIndex((update, at) => update !== played.updates[at]);
    if (orders[seat] !== played.orders[seat]) {
      const sides = contrast(played.orders[seat] ?? undefined, orders[seat] ?? undefined);
      const message = `the agent's orders depend on more than its updates and saved memory: ${sides}`;
      finding = { kind: "leak", seed, turn, seat, message };
    } else if (other >= 0) {
      const message = `a resumed game gives another update: ${contrast(played.updates[other], updates[other])}`;
      finding = { kind: "replay", seed, turn, seat: other, message };
    }
    moments.push(moment);
    worlds.push(match.inspect((world) => copyWorld(game, world)));
    return !finding;
  });
  return { signature, moments, worlds, finding };
}

/** Plays one changed twin. Gives nothing if its world did not differ, or if too little could be compared. */
export async function playChanged(
  fork: Fork,
  original: Original,
  suite: AnySuite,
  draw: Draw,
): Promise<{ count: TwinCount; finding?: Finding } | undefined> {
  const { seat } = fork;
  const match = resume(fork);
  const change = match.inspect((world) => suite.perturb?.(world, seat, draw));
  if (!change || match.signature() === original.signature) return undefined;
  const { what } = change;
  let steps = 0;
  let decided = false;
  let message: string | undefined;
  await playOn(fork, match, (moment) => {
    const twin = original.moments[steps];
    message = difference(twin.before, moment.before);
    if (message) return false;
    // Another seat's old orders no longer fit what it has seen. It passed, and that is the audit's doing.
    if (moment.step.orders.some((orders, at) => orders !== twin.step.orders[at])) return false;
    if (match.inspect((world) => change.exposed(world, original.worlds[steps]))) return false;
    message = difference(twin.after, moment.after);
    decided ||= moment.decided;
    steps++;
    return !message && steps < original.moments.length;
  });
  if (!message) return decided ? { count: { what, positions: 1, steps, leaks: 0 } } : undefined;
  const finding: Finding = { kind: "leak", seed: fork.playthrough.seed, turn: match.turn, seat, what, message };
  return { count: { what, positions: 1, steps, leaks: 1 }, finding };
}

function resume({ playthrough, checkpoint, streams }: Fork): Match {
  return Match.resume(playthrough.game, checkpoint.state, streams);
}

/** Plays a twin through the driver, up to the horizon and for as long as `hear` returns true. */
async function playOn(fork: Fork, match: Match, hear: (moment: Moment) => boolean): Promise<void> {
  const { game, steps, kinds, secrets, connect } = fork.playthrough;
  const { seat } = fork;
  const last = Math.min(match.turn + (game.delay === undefined ? HORIZON_TURNS : HORIZON_TICKS), steps.length - 1);
  let asked = match.toAct().includes(seat);
  let verdicts = probe(fork, match);
  const report = match.inspect((world) => JSON.stringify(game.report(world, seat)));
  const stream = streamOf({ steps: steps.slice(0, match.turn + 1) }, seat);
  const briefing = { seat, salt: secrets.seats[seat], stream, memory: fork.checkpoint.memories[seat] };
  const players = kinds.map((kind, at) => (at === seat ? connect(kind, briefing) : repeater(steps, match, at)));
  let going = true;
  await drive(match, players, {
    stop: () => !going || match.turn >= last,
    onStep(step) {
      const failure = step.failures?.find((failed) => failed.seat === seat);
      const before = {
        "the report at the fork": report,
        "the answer to trial orders": verdicts,
        "the agent's decision": step.orders[seat] ?? JSON.stringify(failure),
        "the agent's trace": JSON.stringify(step.traces?.[seat] ?? undefined),
      };
      const decided = asked && (!failure || failure.kind === "refused");
      asked = match.toAct().includes(seat);
      const after = {
        "the update": step.updates[seat],
        "the outcome": JSON.stringify(match.outcome),
        "whether the seat is to act": String(asked),
      };
      going = hear({ step, before, after, decided });
      if (going) verdicts = probe(fork, match);
    },
  });
}

/** The door's answers if the seat tried anybody's orders for this step or the next. Those name hidden things. */
function probe({ playthrough, seat }: Fork, match: Match): string {
  const trials = playthrough.steps.slice(match.turn + 1, match.turn + 3).flatMap((step) => step.orders);
  return JSON.stringify(trials.map((orders) => orders !== null && match.check(seat, orders)));
}

function repeater(steps: readonly Step[], match: Match, seat: Seat): Player {
  return {
    receive() {},
    decide: () => ({ orders: steps[match.turn + 1].orders[seat] ?? undefined }),
    save: () => undefined,
  };
}

function difference(original: Signs, changed: Signs): string | undefined {
  const sign = Object.keys(original).find((name) => original[name] !== changed[name]);
  return sign && `${sign} differs: ${contrast(original[sign], changed[sign])}`;
}
