/** A worker's share of a run of drills: reading them all, and playing some games of one under the watchdog. */
import { basename } from "node:path";
import type { AnyAgentKind } from "../../core/agent.ts";
import { InputError } from "../../core/input-error.ts";
import { BOT_PREFIX } from "../bots/command.ts";
import { writeReplay } from "../matches/replays.ts";
import { loadAgent } from "../modules/agents.ts";
import { blaming, loadSuite } from "../modules.ts";
import { seedOf } from "../setup.ts";
import { type Entrant, specOf } from "../suite/entrant.ts";
import type { AnySuite } from "../suite.ts";
import { fingerprint } from "../threads/fingerprint.ts";
import { Heartbeat, type Watch } from "../threads/heartbeat.ts";
import { type Drill, type DrillFile, type Exercise, idle, parseDrill } from "./drill.ts";
import { readDrillFiles } from "./files.ts";
import { type Miss, playExercise } from "./game.ts";
import { describeRotation } from "./rotation.ts";

/** Everything that decides which games are played. */
export interface Drilling {
  /** The file URL of a module whose default export is a suite. */
  readonly suite: string;
  /** It may also be `idle`, which passes every turn, or an agent of the drills' own, such as `solution`. */
  readonly agent: Entrant;
  /** Files and folders. With none, the suite's own drills. */
  readonly paths?: readonly string[];
  /** Seeds are this prefix, a hyphen and a number from 0. */
  readonly seeds: string;
  /** A folder for every game's record. */
  readonly replays?: string;
}

export interface Syllabus {
  readonly game: string;
  readonly agent: string;
  readonly drills: readonly (DrillFile & Pick<Drill, "name" | "task" | "games">)[];
  readonly fingerprint: string;
}

export interface DrillGame {
  readonly rotation: string;
  readonly seed: string;
  readonly misses: readonly Miss[];
  /** The path of its record, if records are kept. */
  readonly record?: string;
}

/** Loads and checks every drill and agent, and plays nothing. */
export async function openDrills(drilling: Drilling): Promise<Syllabus> {
  const suite = await loadSuite(drilling.suite);
  if (!suite.drills) throw new InputError(`${suite.game.name} has no drills: its suite does not say how to stage one`);
  const read = [];
  for (const file of readDrillFiles(suite, drilling.paths ?? [])) {
    const drill = await staging(file, () => parseDrill(suite, file));
    read.push({ file, drill, exercise: drill.stage(drill.rotations[0]) });
  }
  const lacking = read.filter(({ exercise }) => !ownAgent(exercise, drilling.agent));
  if (lacking.length > 0 && lacking.length < read.length) {
    throw new InputError(`${lacking[0].file.file} has no ${drilling.agent}`);
  }
  const agent = await agentOf(suite, read[0].exercise, drilling.agent);
  for (const { drill } of read) await opponentOf(suite, drill);
  const drills = read.map(({ file, drill: { name, task, games } }) => ({ ...file, name, task, games }));
  return { game: suite.game.name, agent: agent.name, drills, fingerprint: fingerprint([agent]) };
}

export async function playDrill(
  { drilling, file, from, to }: { drilling: Drilling; file: DrillFile; from: number; to: number },
  watch: Watch,
): Promise<DrillGame[]> {
  const suite = await loadSuite(drilling.suite);
  const drill = parseDrill(suite, file);
  const opponent = await opponentOf(suite, drill);
  const heartbeat = new Heartbeat(watch);
  const outside = specOf(drilling.agent).agent.startsWith(BOT_PREFIX);
  const games: DrillGame[] = [];
  for (let index = from; index < to; index++) {
    const [seed, rotation] = [seedOf(drilling, index), drill.rotations[index % drill.rotations.length]];
    const described = describeRotation(rotation, suite.drills?.turnings);
    const exercise = await staging(file, () => drill.stage(rotation));
    const agent = heartbeat.watched(await agentOf(suite, exercise, drilling.agent), 0);
    const enemy = opponent ?? exercise.enemy;
    const recorded = drilling.replays ? { file: basename(file.file), text: file.text, rotation: index } : undefined;
    const deal = { seed, agent, outside, opponent: enemy && heartbeat.watched(enemy, 1), recorded };
    heartbeat.startGame(index);
    const { misses, record } = await blaming(`${file.file} failed on seed ${seed}, ${described}`, () =>
      playExercise(suite.game, exercise, deal),
    );
    const name = `${drill.name.toLowerCase()}-${seed}-${misses.length === 0 ? "passed" : "failed"}`;
    const path = drilling.replays && record && writeReplay(drilling.replays, name, record);
    games.push({ rotation: described, seed, misses, record: path });
  }
  return games;
}

function staging<T>({ file }: DrillFile, stage: () => T): Promise<T> {
  return blaming(`${file} cannot be staged`, stage);
}

function ownAgent({ agents = {} }: Exercise, entrant: Entrant): AnyAgentKind | undefined {
  return Object.entries(agents).find(([name]) => typeof entrant === "string" && name === entrant.toLowerCase())?.[1];
}

async function agentOf(suite: AnySuite, exercise: Exercise, entrant: Entrant): Promise<AnyAgentKind> {
  return (
    ownAgent(exercise, entrant) ?? (entrant === idle.name && !suite.agents.idle ? idle : loadAgent(suite, entrant))
  );
}

/** Only a name will do: opening somebody's drill must not run a module or a command that it chooses. */
async function opponentOf(suite: AnySuite, { opponent }: Drill): Promise<AnyAgentKind | undefined> {
  if (!opponent) return undefined;
  const name = opponent.text().trim();
  if (!/^[\w -]+$/.test(name)) opponent.fail("an opponent is the name of one of the game's agents");
  return loadAgent(suite, name).catch((error: Error) =>
    opponent.fail(error.message.replace("a module's path or ", "")),
  );
}
