/** A worker's share of a match: some seeds, each through every rotation of the seats. */
import { InputError } from "../../core/input-error.ts";
import { antagonistsOf } from "../modules/agents.ts";
import { named } from "../modules/names.ts";
import { blaming } from "../modules.ts";
import { seedOf } from "../setup.ts";
import { fingerprint } from "../threads/fingerprint.ts";
import type { Watch } from "../threads/heartbeat.ts";
import { straysHeard } from "../threads/strays.ts";
import type { SeedAccount } from "./account.ts";
import { type Contest, loadContest } from "./contest.ts";
import { type PlayedGame, playGame } from "./game.ts";
import { rotationOf } from "./rotation.ts";
import { onSeed, playSeed, rotationsOf, tableFor } from "./table.ts";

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

/** Loads and checks everything that a match needs, and plays nothing. */
export async function openMatch(contest: Contest): Promise<Opening> {
  const { suite, kinds, setup } = await loadContest(contest);
  const { game } = suite;
  const seating = await blaming(`${game.name} cannot be set up`, () => game.seating(setup(seedOf(contest, 0))));
  const gamesPerSeed = rotationOf(seating, kinds, contest.role).slice(0, contest.unrotated ? 1 : undefined).length;
  return {
    game: game.name,
    rulesVersion: game.rulesVersion,
    names: kinds.map((kind) => kind.name),
    gamesPerSeed,
    par: !contest.unrotated && seating.every(({ role }) => role === seating[0].role) ? 1 / gamesPerSeed : undefined,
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

/** The same as JSON text, which crosses between threads several times faster than many small objects do. */
export async function playSeedsAsText(job: SeedJob, watch: Watch): Promise<string> {
  return JSON.stringify(await playSeeds(job, watch));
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
