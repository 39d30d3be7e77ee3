/** A persona skews weights, and says which families of task it thinks of, and in what order. */
import { perMille } from "../../model/clash.ts";
import type { FamilyName } from "./tasks.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

export interface Persona {
  /** Per mille of each usual weight. */
  readonly skew: Partial<Weights>;
  readonly families: readonly FamilyName[];
}

const USUAL: readonly FamilyName[] = ["obligations", "operations", "decrees", "projects", "production"];

export const BALANCED: Persona = { skew: {}, families: USUAL };

export const PERSONAS = {
  /** Fast, and fond of the open flank. */
  armour: {
    skew: { armourMix: 3000, infantryMix: 600, flanking: 1500, raidValue: 1500, footPrey: 1300 },
    families: USUAL,
  },
  /** Builds a siege train early, and lets it work. */
  guns: {
    skew: { batteryMix: 12_000, rocketsMix: 3000, bomberMix: 2000, gunsFrom: 500, firing: 1300 },
    families: USUAL,
  },
  /** Holds what it has and invests, until its deadline makes it attack. */
  turtle: {
    skew: {
      margin: 1400,
      relief: 1500,
      rearGuard: 500,
      footCaution: 1600,
      armourCaution: 1600,
      cadreReturn: 700,
      investFrom: 500,
    },
    families: USUAL,
  },
  /** Goes in early and thin, and builds nothing for later. */
  rusher: {
    skew: { margin: 700, depthNeed: 500, rivalValue: 1400, footCaution: 600, armourCaution: 600, cadreReturn: 1800 },
    families: ["operations", "obligations", "production", "decrees"],
  },
} as const satisfies Record<string, Persona>;

export type PersonaName = keyof typeof PERSONAS;

export function weightsOf({ skew }: Persona): Weights {
  const names = Object.keys(skew) as (keyof Weights)[];
  return {
    ...WEIGHTS,
    ...Object.fromEntries(names.map((name) => [name, perMille(WEIGHTS[name], skew[name] ?? 1000)])),
  };
}
