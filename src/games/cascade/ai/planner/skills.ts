/** A tier is a set of skills. Each is a parameter, 1 or 0, so that the lab can switch any one of them. */
import type { Weights as Parameters } from "../../../../core/agent.ts";

/** What each tier adds to the one before it. */
export const TIER_SKILLS = {
  recruit: [],
  regular: ["targetValue", "concentration", "massedGuns", "conditions", "cadreRate", "areaFire"],
  veteran: ["retreatDegree", "stackLiability", "supplyCuts", "belief", "scouting", "reserve", "mixing"],
  marshal: ["tracks", "underAlarm", "rearSecurity", "cityPricing", "horizonPricing", "sideObjectives", "greatWork"],
  overlord: [
    "adaptiveMixing",
    "secretOffsets",
    "variedRoutes",
    "hypotheses",
    "matrixGame",
    "recogniseKites",
    "recogniseDecoys",
    "recogniseFeints",
  ],
} as const;

export type Tier = keyof typeof TIER_SKILLS;
export type Skill = (typeof TIER_SKILLS)[Tier][number];
export type Skills = Readonly<Record<Skill, boolean>>;

/** Weakest first. */
export const TIERS = Object.keys(TIER_SKILLS) as readonly Tier[];
export const SKILLS: readonly Skill[] = TIERS.flatMap((tier) => TIER_SKILLS[tier]);

export function switchesOf(tier: Tier): Parameters {
  const known: readonly Skill[] = TIERS.slice(0, TIERS.indexOf(tier) + 1).flatMap((each) => TIER_SKILLS[each]);
  return Object.fromEntries(SKILLS.map((skill) => [skill, known.includes(skill) ? 1 : 0]));
}

export function skillsFrom(parameters: Parameters): Skills {
  return Object.fromEntries(SKILLS.map((skill) => [skill, parameters[skill] > 0])) as Skills;
}
