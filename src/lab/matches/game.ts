/** One game of a match: played through the driver, counted, and written down if records are wanted. */

import type { AnyAgentKind } from "../../core/agent.ts";
import { childSalt, type Salt } from "../../core/draw.ts";
import { drive } from "../../core/driver.ts";
import type { Outcome, Seating } from "../../core/game.ts";
import { InputError } from "../../core/input-error.ts";
import { Match, type Step } from "../../core/match.ts";
import { AgentPlayer } from "../../core/player.ts";
import { type Occupant, oneLine } from "../../core/record/format.ts";
import { Recorder } from "../../core/record/recorder.ts";
import { makeSecrets } from "../../core/secrets.ts";
import { saveWorld } from "../../core/world.ts";
import { MAX_STEPS } from "../audit/sitting.ts";
import { pointsBySide } from "../outcome.ts";
import { scorecardOf } from "../scorecard.ts";
import type { AnySuite } from "../suite.ts";
import { writeReplay } from "./replays.ts";
import type { Lineup } from "./rotation.ts";
import { addFault, addFigure, type Tally } from "./tally.ts";

/** What the games of one task share. */
export interface Table {
  readonly suite: AnySuite;
  readonly kinds: readonly AnyAgentKind[];
  readonly replays?: string;
  readonly tally: Tally;
}

interface Deal {
  readonly seed: string;
  readonly index: number;
  readonly rotation: number;
  readonly setup: unknown;
  readonly root: Salt;
  readonly lineup: Lineup;
}

interface Played {
  /** The first agent's, per mille. */
  readonly points: number;
  /** The final state and all the orders, as text. */
  readonly state: string;
  readonly moves: string;
}

export async function playGame({ suite, kinds, replays, tally }: Table, deal: Deal): Promise<Played> {
  const { game } = suite;
  const { setup, root, lineup, rotation } = deal;
  // A seed's games share their dice, so that luck cancels, but not their agents' salts: a mirror would repeat itself.
  const { seats: salts } = makeSecrets(childSalt(root, "rotation", rotation), lineup.length);
  const secrets = { dice: makeSecrets(root, 0).dice, seats: salts };
  const { match, opening } = Match.start(game, setup, secrets.dice);
  const players = lineup.map(
    (agent, seat) => new AgentPlayer(kinds[agent], { seat, salt: salts[seat], stream: [opening.updates[seat]] }),
  );
  const recorder = replays
    ? Recorder.start(match, players, { setup, secrets, seats: lineup.map((agent) => occupant(kinds[agent])), opening })
    : undefined;
  const steps = [opening];
  let moves = "";
  await drive(match, players, {
    stop: () => match.turn >= MAX_STEPS,
    onStep(step) {
      moves += `${step.orders}\n`;
      if (suite.scorecard) steps.push(step);
      if (step.failures) countFailures(tally, deal, step);
      return recorder?.onStep(step);
    },
  });
  if (!match.outcome) throw new InputError(`${game.name} has not ended after ${MAX_STEPS} steps on seed ${deal.seed}`);
  if (replays && recorder) writeReplay(replays, `${game.name}-${deal.seed}-${rotation}`, await recorder.file());
  if (suite.scorecard) countScorecards(tally, suite, lineup, steps);
  tally.turns += match.turn;
  const points = countOutcome(tally, match.outcome, game.seating(setup), lineup.indexOf(0));
  return { points, moves, state: JSON.stringify(match.inspect((world) => saveWorld(game, world))) };
}

function occupant({ name, version, parameters, budget }: AnyAgentKind): Occupant {
  return { kind: "agent", name, version, parameters, budget };
}

function countFailures(tally: Tally, { lineup, index }: Deal, { turn, failures = [] }: Step): void {
  for (const { seat, kind, message } of failures) {
    addFault(tally, { agent: lineup[seat], kind, count: 1, seedIndex: index, turn, message: oneLine(message) });
  }
}

function countScorecards(tally: Tally, suite: AnySuite, lineup: Lineup, steps: readonly Step[]): void {
  lineup.forEach((agent, seat) => {
    for (const [field, value] of Object.entries(scorecardOf(suite, steps, seat))) {
      addFigure(tally, agent, field, { thousandths: Math.round(value * 1000), seats: 1 });
    }
  });
}

/** Returns the seat's points. */
function countOutcome(tally: Tally, { points, decided }: Outcome, seating: readonly Seating[], seat: number): number {
  const sides = pointsBySide(points, seating);
  if (!sides) {
    throw new InputError(`an outcome's sides must share 1000 points, but its points are ${JSON.stringify(points)}`);
  }
  sides.delete(seating[seat].side);
  const own = points[seat];
  const best = Math.max(...sides.values());
  tally[own > best ? "wins" : own < best ? "losses" : "draws"]++;
  tally.games++;
  if (decided) tally.decided++;
  return own;
}
