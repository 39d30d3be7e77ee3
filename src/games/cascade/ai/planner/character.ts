/** What a planner is for the length of a game: its skills, its persona, and the weights that follow from them. */
import type { Weights as Parameters } from "../../../../core/agent.ts";
import { type Draw, makeDraw, type Salt } from "../../../../core/draw.ts";
import { offsetThresholds } from "../../../../kit/mixing.ts";
import { weightsFrom } from "../staff/weights.ts";
import { SKILLS, type Skill, type Skills, skillsFrom } from "./skills.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

export interface Character {
  readonly weights: Weights;
  readonly skills: Skills;
  readonly draw: Draw;
}

const NEVER = 1_000_000;

/** Where a skill is a matter of heeding something, the weights of one that does not. The rest are tested by name. */
const UNSKILLED: Readonly<Partial<Record<Skill, Partial<Weights>>>> = {
  targetValue: { kill: 1, siegeBonus: 1 },
  concentration: { cohesion: 1 },
  areaFire: { rocketsMix: 1 },
  retreatDegree: { flanking: 1, trapChance: 1 },
  stackLiability: { givingWay: NEVER },
  supplyCuts: { unsupplied: 1, cutOff: 1, depotForce: NEVER },
  scouting: { staleInterest: 1, tilesPerScout: 500 },
  tracks: { tallyValue: 1, gameValue: 6000, greatWorkValue: 600 },
  rearSecurity: { keepRadius: 1, escortRadius: 3 },

  sideObjectives: { warrantHold: 1 },
};

/** How far each threshold may be from its published value, by a secret amount that holds for one game. */
const SPREADS = { leastOdds: 40, goOdds: 40, goOnOdds: 40, bar: 4, callOff: 60, restBelow: 3, exposure: 60 };

export function characterOf(parameters: Parameters, salt: Salt): Character {
  const [skills, draw] = [skillsFrom(parameters), makeDraw(salt)];
  const given = weightsFrom(WEIGHTS, parameters);
  const offset = skills.secretOffsets ? offsetThresholds(given, SPREADS, draw) : given;
  const lacking = SKILLS.filter((skill) => !skills[skill]).map((skill) => UNSKILLED[skill]);
  return { weights: weightsFrom(WEIGHTS, Object.assign({}, offset, ...lacking)), skills, draw };
}
