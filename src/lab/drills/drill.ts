/** A drill file: the keys that every game's drills share, and the game's own, which its suite stages. */
import type { AnyAgentKind } from "../../core/agent.ts";
import { InputError } from "../../core/input-error.ts";
import type { Rotation, Staged } from "../suite/drills.ts";
import type { AnySuite } from "../suite.ts";
import { type Field, parseYaml, plainName, quote } from "../yaml.ts";
import { rotationsOf } from "./rotation.ts";
import { Umpire } from "./umpire.ts";

const DRILL_LIMITS = { turns: 10_000, games: 10_000 };
const LEAST_GAMES = 8;
const KEYS = ["name", "game", "task", "turns", "games", "opponent", "expect"] as const;

/** As much of a suite as drills need, so that a page can do without the rest. */
export type Drillmaster = Pick<AnySuite, "game" | "drills">;

export interface DrillFile {
  /** What faults call it. */
  readonly file: string;
  readonly text: string;
}

export interface Drill {
  readonly name: string;
  /** What is asked of the seat on trial, for people to read. */
  readonly task: string;
  /** How many turns are played, at most. */
  readonly turns: number;
  /** How many games make a full run. They go round the rotations, each with a seed of its own. */
  readonly games: number;
  /** The name of the agent that plays the other seats. */
  readonly opponent?: Field;
  /** The first is the drill as it was written. */
  readonly rotations: readonly Rotation[];
  /** Lays out one game. */
  stage(rotation: Rotation): Exercise;
}

export interface Exercise extends Staged<unknown, unknown, unknown> {
  readonly umpire: Umpire;
}

/** Passes every turn. */
export const idle: AnyAgentKind = {
  name: "idle",
  version: 1,
  create: () => ({ observe() {}, decide: () => undefined, save: () => null }),
};

/** Throws an InputError at the first fault, having staged the drill once to find them all. */
export function parseDrill({ game, drills }: Drillmaster, { file, text }: DrillFile): Drill {
  if (!drills) throw new InputError(`${game.name} has no drills: its suite does not say how to stage one`);
  const root = parseYaml(text, file);
  const meant = root.get("game");
  if (meant && plainName(meant.text()) !== plainName(game.name)) {
    meant.fail(`this drill is for ${quote(meant.text())}, not for ${game.name}`);
  }
  const given = root.fields([...KEYS, ...drills.keys]);
  const turns = root.need("turns").integer(1, DRILL_LIMITS.turns);
  const rotations = rotationsOf(drills.turnings);
  const drill: Drill = {
    name: oneLine(given.name?.text() ?? file.replace(/^.*[/\\]|\.ya?ml$/gi, "")),
    task: oneLine(given.task?.text() ?? ""),
    turns,
    games: given.games?.integer(1, DRILL_LIMITS.games) ?? Math.max(LEAST_GAMES, rotations.length),
    opponent: given.opponent,
    rotations,
    stage(rotation) {
      const staged = naming(file, () => drills.stage(root, rotation));
      const setup = game.parseSetup(staged.setup);
      if (!setup.ok) return (root.get("map") ?? root).fail(setup.reason);
      return { ...staged, setup: setup.value, umpire: new Umpire(root, game, staged, turns) };
    },
  };
  drill.stage(rotations[0]);
  return drill;
}

function oneLine(text: string): string {
  return text.trim().replace(/\s+/g, " ");
}

/** A fault that a suite reported without a field still names the file. */
function naming<T>(file: string, stage: () => T): T {
  try {
    return stage();
  } catch (cause) {
    if (!(cause instanceof Error) || cause.name !== "InputError" || cause.message.startsWith(`${file}: `)) throw cause;
    throw new InputError(`${file}: ${cause.message}`, { cause });
  }
}
