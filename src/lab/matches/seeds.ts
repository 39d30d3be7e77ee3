/** A worker's share of a match: some seeds, each through every rotation of the seats. */
import { createHash } from "node:crypto";
import { messageOf } from "../../core/driver.ts";
import { InputError } from "../../core/input-error.ts";
import { antagonistsOf } from "../modules/agents.ts";
import { named } from "../modules/names.ts";
import { checkReading } from "../modules/shapes.ts";
import { blaming } from "../modules.ts";
import { checkedSetup, seedOf } from "../setup.ts";
import type { Reading, Replay } from "../suite/antagonist.ts";
import { fingerprint } from "../threads/fingerprint.ts";
import { Heartbeat, type Watch } from "../threads/heartbeat.ts";
import { straysHeard } from "../threads/strays.ts";
import { accountOf, addFault, type GameAccount, papersOf, type SeedAccount } from "./account.ts";
import { type Contest, type LoadedContest, loadContest } from "./contest.ts";
import { type Deal, type PlayedGame, playGame, secretsOf } from "./game.ts";
import { type Lineup, rotationOf } from "./rotation.ts";

export type { Contest };

export interface Opening {
  readonly game: string;
  readonly rulesVersion: number;
  readonly names: readonly string[];
  readonly gamesPerSeed: number;
  /** The score of equals. A game with unequal roles has none. */
  readonly par?: number;
  /** Changes with the agents' weights. */
  readonly fingerprint: string;
}

/** The seeds from `from` up to but excluding `to`. */
export interface SeedJob {
  readonly contest: Contest;
  readonly from: number;
  readonly to: number;
}

export interface PlayedSeeds {
  readonly seeds: readonly SeedAccount[];
  /** Why the seed after these could not be played. */
  readonly refusal?: string;
}

interface Table extends LoadedContest {
  readonly contest: Contest;
  readonly heartbeat: Heartbeat;
}

/** `number` counts the contest's games. */
type Rotation = Deal & { readonly lineup: Lineup; readonly number: number };

/** Loads and checks everything that a match needs, and plays nothing. */
export async function openMatch(contest: Contest): Promise<Opening> {
  const { suite, kinds, setup } = await loadContest(contest);
  const { game } = suite;
  const seating = await blaming(`${game.name} cannot be set up`, () => game.seating(setup(seedOf(contest, 0))));
  const gamesPerSeed = rotationOf(seating, kinds, contest.role).length;
  return {
    game: game.name,
    rulesVersion: game.rulesVersion,
    names: kinds.map((kind) => kind.name),
    gamesPerSeed,
    par: seating.every(({ role }) => role === seating[0].role) ? 1 / gamesPerSeed : undefined,
    fingerprint: fingerprint(kinds),
  };
}

export async function playSeeds({ contest, from, to }: SeedJob, watch: Watch): Promise<PlayedSeeds> {
  const table = await tableFor(contest, watch);
  const seeds: SeedAccount[] = [];
  let refusal: string | undefined;
  try {
    for (let index = from; index < to; index++) seeds.push(await onSeed(table, index, playSeed));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refusal = error.message;
  }
  await straysHeard();
  return { seeds, refusal };
}

/** Plays a contest's first few seeds, and returns what an Antagonist learns from them about the first agent. */
export async function studyAgent(
  { contest, seeds, antagonist }: { contest: Contest; seeds: number; antagonist: string },
  watch: Watch,
): Promise<unknown> {
  const table = await tableFor(contest, watch);
  const student = named(antagonistsOf(table.suite), antagonist, "Antagonist");
  if (!student.study) return undefined;
  const games: PlayedGame[] = [];
  for (let index = 0; index < seeds; index++) {
    await onSeed(table, index, async () => {
      for (const rotation of rotationsOf(table, index)) {
        table.heartbeat.startGame(rotation.number);
        games.push(await playGame(table.suite.game, rotation));
      }
    });
  }
  return blaming(
    `${antagonist} failed to study`,
    () => JSON.parse(JSON.stringify([student.study?.(games)]))[0] ?? undefined,
  );
}

async function tableFor(contest: Contest, watch: Watch): Promise<Table> {
  const loaded = await loadContest(contest);
  const heartbeat = new Heartbeat(watch);
  return { ...loaded, contest, heartbeat, kinds: loaded.kinds.map((kind, index) => heartbeat.watched(kind, index)) };
}

function onSeed<T>(table: Table, index: number, play: (table: Table, index: number) => Promise<T>): Promise<T> {
  return blaming(`${table.suite.game.name} failed on seed ${seedOf(table.contest, index)}`, () => play(table, index));
}

function rotationsOf({ contest, suite, kinds, setup: setupOf }: Table, index: number): Rotation[] {
  const seed = seedOf(contest, index);
  const setup = setupOf(seed);
  const secrets = secretsOf(seed, contest.key);
  return rotationOf(suite.game.seating(setup), kinds, contest.role).map((lineup, rotation, { length }) => ({
    seed,
    setup,
    secrets: secrets(rotation, lineup.length),
    kinds: lineup.map((agent) => kinds[agent]),
    seats: [...lineup.keys()].filter((seat) => lineup[seat] === 0),
    lineup,
    number: index * length + rotation,
  }));
}

async function playSeed(table: Table, index: number): Promise<SeedAccount> {
  const { game } = table.suite;
  const games: GameAccount[] = [];
  let [states, wire] = [`${index} `, ""];
  for (const rotation of rotationsOf(table, index)) {
    const [played, account] = await playRotation(table, rotation);
    games.push(account);
    states += played.match.inspect((world) => JSON.stringify(game.save ? game.save(world) : world));
    for (const { orders, updates } of played.steps) wire += orders.join() + updates.join();
    wire += account.points;
  }
  const ending = createHash("sha256").update(states).digest();
  const play = createHash("sha1").update(wire).digest().readUIntBE(0, 6);
  return { ending: [ending.readUInt32BE(0), ending.readUInt32BE(4)], play, games };
}

async function playRotation(table: Table, rotation: Rotation): Promise<[PlayedGame, GameAccount]> {
  const { suite, contest, heartbeat } = table;
  const account = {} as GameAccount;
  let turn = 0;
  heartbeat.startGame(rotation.number, (agent) => {
    const at = turn;
    return (error) => addFault(account, { agent, kind: "stray", turn: at, message: messageOf(error) });
  });
  const onStep = (): void => void turn++;
  const played = await playGame(suite.game, rotation, { record: contest.replays !== undefined, onStep });
  const strays = account.faults ?? [];
  Object.assign(account, accountOf(suite, played, rotation.lineup));
  if (account.faults && account.faults !== strays) account.faults.push(...strays);
  if (contest.tripwires) Object.assign(account, { readings: await readingsOf(table, rotation, played) });
  if (played.file) Object.assign(account, { papers: await papersOf(suite, played.file) });
  return [played, account];
}

async function readingsOf(
  { suite, tripwires }: Table,
  deal: Deal,
  played: PlayedGame,
): Promise<Record<string, Reading>> {
  const replay: Replay<unknown> = (setup) => playGame(suite.game, { ...deal, setup: checkedSetup(suite, setup) });
  const readings: [string, Reading][] = [];
  for (const [name, tripwire] of tripwires) {
    const reading = await blaming(`the tripwire ${name} failed on seed ${deal.seed}`, () =>
      tripwire.read(played, replay),
    );
    const { sum, cases } = checkReading(reading, name);
    if (!Number.isFinite(sum + cases))
      throw new InputError(`the tripwire ${name} read ${sum} of ${cases} on seed ${deal.seed}`);
    readings.push([name, { sum, cases }]);
  }
  return Object.fromEntries(readings);
}
