/** One seed through every rotation of the seats, with its agents under the watchdog. */
import { createHash } from "node:crypto";
import { messageOf } from "../../core/driver.ts";
import { InputError } from "../../core/input-error.ts";
import { checkReading } from "../modules/shapes.ts";
import { blaming } from "../modules.ts";
import { type Figures, finite, scorecardOf } from "../scorecard.ts";
import { checkedSetup, seedOf } from "../setup.ts";
import type { Reading, Replay } from "../suite/antagonist.ts";
import type { AnySuite, Scorekeeper } from "../suite.ts";
import { Heartbeat, type Watch } from "../threads/heartbeat.ts";
import {
  addFault,
  type GameAccount,
  type Log,
  logStep,
  makeLog,
  papersOf,
  resultOfGame,
  type SeedAccount,
} from "./account.ts";
import { type Contest, type LoadedContest, loadContest } from "./contest.ts";
import { type Deal, type PlayedGame, playGame, secretsOf } from "./game.ts";
import { type Lineup, rotationOf } from "./rotation.ts";

/** What the games of one task share. */
interface Table extends LoadedContest {
  readonly contest: Contest;
  readonly heartbeat: Heartbeat;
}

/** `number` counts the contest's games. */
type Rotation = Deal & { readonly lineup: Lineup; readonly number: number };

export async function tableFor(contest: Contest, watch: Watch): Promise<Table> {
  const loaded = await loadContest(contest);
  const heartbeat = new Heartbeat(watch);
  return { ...loaded, contest, heartbeat, kinds: loaded.kinds.map((kind, index) => heartbeat.watched(kind, index)) };
}

/** Whatever breaks in `play` is told in one line, with the seed. */
export function onSeed<T>(table: Table, index: number, play: (table: Table, index: number) => Promise<T>): Promise<T> {
  return blaming(`${table.suite.game.name} failed on seed ${seedOf(table.contest, index)}`, () => play(table, index));
}

export function rotationsOf({ contest, suite, kinds, setup: setupOf }: Table, index: number): Rotation[] {
  const seed = seedOf(contest, index);
  const setup = setupOf(seed);
  const secrets = secretsOf(seed, contest.key);
  const lineups = rotationOf(suite.game.seating(setup), kinds, contest.role);
  return lineups.slice(0, contest.unrotated ? 1 : undefined).map((lineup, rotation, { length }) => ({
    seed,
    setup,
    secrets: secrets(rotation, lineup.length),
    kinds: lineup.map((agent) => kinds[agent]),
    seats: [...lineup.keys()].filter((seat) => lineup[seat] === 0),
    lineup,
    number: index * length + rotation,
  }));
}

export async function playSeed(table: Table, index: number): Promise<SeedAccount> {
  const { game } = table.suite;
  const games: GameAccount[] = [];
  let [states, wire] = [`${index} `, ""];
  for (const rotation of rotationsOf(table, index)) {
    const log = makeLog();
    const [played, account] = await playRotation(table, rotation, log);
    games.push(account);
    states += played.match.inspect((world) => JSON.stringify(game.save ? game.save(world) : world));
    // The world cannot tell repeats, since it may hold a salt that never mattered.
    wire += `${played.steps[0].updates} ${log.wire} ${played.steps.at(-1)?.updates} ${played.outcome.points}`;
  }
  const ending = createHash("sha256").update(states).digest();
  const play = createHash("sha1").update(wire).digest().readUIntBE(0, 6);
  return { ending: [ending.readUInt32BE(0), ending.readUInt32BE(4)], play, games };
}

async function playRotation(table: Table, rotation: Rotation, log: Log): Promise<[PlayedGame, GameAccount]> {
  const { suite, contest, heartbeat } = table;
  // A stray may come to light after its game, and until the batch is sent it still lands in the log.
  heartbeat.startGame(rotation.number, (agent) => {
    const turn = log.steps;
    return (error) => addFault(log.faults, { agent, kind: "stray", turn, message: messageOf(error) });
  });
  const keepers = rotation.lineup.flatMap(() => suite.scorekeeper?.() ?? []);
  const played = await playGame(suite.game, rotation, {
    record: contest.replays !== undefined,
    forget: !contest.tripwires?.length && (suite.scorekeeper !== undefined || !suite.scorecard),
    onStep: (step) => logStep(log, step, rotation.lineup),
    listener: suite.scorekeeper && ((seat, update, view) => keepers[seat].hear(update, view)),
  });
  const account = Object.assign(resultOfGame(suite, played, log), {
    figures: figuresOf(suite, played, keepers),
    readings: contest.tripwires && (await readingsOf(table, rotation, played)),
    papers: played.file && (await papersOf(suite, played.file, contest.scorecards !== undefined)),
  });
  return [played, account];
}

function figuresOf(
  suite: AnySuite,
  { match, steps }: PlayedGame,
  keepers: readonly Scorekeeper<unknown, unknown>[],
): Figures[] | undefined {
  if (suite.scorekeeper)
    return match.inspect((_, views) => keepers.map((keeper, seat) => finite(keeper.figures(views[seat]))));
  return suite.scorecard && steps[0].updates.map((_, seat) => scorecardOf(suite, steps, seat));
}

async function readingsOf(
  { suite, tripwires }: Table,
  deal: Deal,
  played: PlayedGame,
): Promise<Record<string, Reading>> {
  const replay: Replay<unknown> = (setup) => playGame(suite.game, { ...deal, setup: checkedSetup(suite, setup) });
  const readings: [string, Reading][] = [];
  for (const [name, tripwire] of tripwires) {
    const failed = `the tripwire ${name} failed on seed ${deal.seed}`;
    const { sum, cases } = checkReading(await blaming(failed, () => tripwire.read(played, replay)), name);
    if (!Number.isFinite(sum + cases)) throw new InputError(`${failed}: it read ${sum} of ${cases}`);
    readings.push([name, { sum, cases }]);
  }
  return Object.fromEntries(readings);
}
