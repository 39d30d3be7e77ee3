/** The script's numbers. `fairfoe tune` searches the weights, and `gauntlet --teeth` switches off the skills. */
import type { Span } from "fairfoe";

export const WEIGHTS = {
  /** For each point of damage dealt, and for a kill. */
  damage: 20,
  kill: 120,
  /** Against each point of damage that the enemy could deal in return. */
  danger: 12,
  /** Per cent of that danger which is counted for an enemy that is out of sight. */
  dread: 50,
  /** For taking a flag, and for each step towards the unit's goal. */
  capture: 60,
  advance: 15,

  /** Skill: strike the enemy that the rest of the army can finish. */
  focus: 1,
  /** Skill: keep out of the enemy's reach, or within it only in company. */
  caution: 1,
  /** Skill: send a unit off for each flag that the enemy has left unguarded. */
  detach: 1,
};

export type Weights = Readonly<typeof WEIGHTS>;

export const SKILLS = ["focus", "caution", "detach"];

export const SPANS: Readonly<Record<string, Span>> = {
  damage: { least: 0, most: 60, step: 4 },
  kill: { least: 0, most: 240, step: 20 },
  danger: { least: 0, most: 40, step: 3 },
  dread: { least: 0, most: 100, step: 15 },
  capture: { least: 0, most: 200, step: 15 },
  advance: { least: 0, most: 40, step: 3 },
};
