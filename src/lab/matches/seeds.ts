/** A worker's share of a match: some seeds, each through every rotation of the seats. */
import { createHash } from "node:crypto";
import type { AnyAgentKind } from "../../core/agent.ts";
import { saltFromText } from "../../core/secrets.ts";
import { blaming, loadAgent, loadSuite } from "../modules.ts";
import { seedOf, setupFor } from "../setup.ts";
import type { AnySuite, SetupOptions } from "../suite.ts";
import { fingerprint } from "../threads/fingerprint.ts";
import { Heartbeat, type Watch } from "../threads/heartbeat.ts";
import { playGame, type Table } from "./game.ts";
import { rotationOf } from "./rotation.ts";
import { addPlay, addSignature, makeTally, type Tally } from "./tally.ts";

/** Everything that decides which games are played. */
export interface Contest {
  /** The file URL of a module whose default export is a suite. */
  readonly suite: string;
  /** Each a name in the suite, or the file URL of a module whose default export is a kind of agent. */
  readonly agents: readonly [string, string];
  /** Seeds are this prefix, a hyphen and a number from 0. */
  readonly seeds: string;
  /** Goes into every salt, so that knowing the seeds does not give the dice away. */
  readonly key?: string;
  readonly setup?: Omit<SetupOptions, "seed">;
  /** The first agent's role. */
  readonly role?: string;
  /** A folder for every game's record. */
  readonly replays?: string;
}

export interface Opening {
  readonly game: string;
  readonly names: readonly string[];
  readonly gamesPerSeed: number;
  /** The score of equals. A game with unequal roles has none. */
  readonly par?: number;
  /** Changes with the code or weights of the lab, the game or the agents. */
  readonly fingerprint: string;
}

/** Loads and checks everything that a match needs, and plays nothing. */
export async function openMatch(contest: Contest): Promise<Opening> {
  const { suite, kinds } = await load(contest);
  const { game } = suite;
  const seating = await blaming(`${game.name} cannot be set up`, () =>
    game.seating(setupFor(suite, { ...contest.setup, seed: seedOf(contest, 0) })),
  );
  const gamesPerSeed = rotationOf(seating, kinds, contest.role).length;
  return {
    game: game.name,
    names: kinds.map((kind) => kind.name),
    gamesPerSeed,
    par: seating.every(({ role }) => role === seating[0].role) ? 1 / gamesPerSeed : undefined,
    fingerprint: fingerprint(kinds),
  };
}

export async function playSeeds(job: { contest: Contest; from: number; to: number }, watch: Watch): Promise<Tally> {
  const { contest, from, to } = job;
  const { suite, kinds } = await load(contest);
  const heartbeat = new Heartbeat(watch);
  const watched = kinds.map((kind, index) => heartbeat.watched(kind, index));
  const table = { suite, kinds: watched, replays: contest.replays, tally: makeTally() };
  for (let index = from; index < to; index++) {
    await blaming(`${suite.game.name} failed on seed ${seedOf(contest, index)}`, () =>
      playSeed(contest, table, heartbeat, index),
    );
  }
  return table.tally;
}

async function load(contest: Contest): Promise<{ suite: AnySuite; kinds: AnyAgentKind[] }> {
  const suite = await loadSuite(contest.suite);
  return { suite, kinds: [await loadAgent(suite, contest.agents[0]), await loadAgent(suite, contest.agents[1])] };
}

async function playSeed(contest: Contest, table: Table, heartbeat: Heartbeat, index: number): Promise<void> {
  const { suite, tally } = table;
  const seed = seedOf(contest, index);
  const setup = setupFor(suite, { ...contest.setup, seed });
  const root = saltFromText(JSON.stringify([seed, contest.key ?? ""]));
  const lineups = rotationOf(suite.game.seating(setup), table.kinds, contest.role);
  let [points, states, moves] = [0, "", ""];
  for (const [rotation, lineup] of lineups.entries()) {
    heartbeat.startGame(index * lineups.length + rotation);
    const game = await playGame(table, { seed, index, rotation, setup, root, lineup });
    points += game.points;
    states += game.state;
    moves += game.moves;
  }
  const ending = createHash("sha256").update(`${index} ${states}`).digest();
  addSignature(tally, [ending.readUInt32BE(0), ending.readUInt32BE(4)]);
  addPlay(tally, createHash("sha256").update(moves).update(states).digest().readUIntBE(0, 6));
  tally.seeds++;
  tally.points += points;
  tally.squares += points * points;
}
