/** Every weight of `doctrine`: the staff's, and on the same scale its own. */
import { WEIGHTS as STAFF } from "../staff/weights.ts";

export const WEIGHTS = {
  ...STAFF,

  /** The turn from which its capital has Militia. */
  guardFrom: 10,

  // What a city is worth.
  /** What it is worth to cut a rival's Depot. */
  depotValue: 420,

  // The force that a city calls for.
  /** To take a neutral city. */
  neutralNeed: 850,
  /** ‰ of the enemy force in and around a city, to take it. */
  attackMargin: 300,
  /** ‰ by which a garrison counts for more than a unit outside. */
  garrisonFactor: 2600,
  /** Movement points beyond its next move within which an enemy helps to defend a city, and threatens one. */
  reliefHorizon: 6,
  threatHorizon: 5,

  // Choosing objectives.
  /** ‰ by which holding a city outranks taking an equal one. */
  defencePriority: 740,
  /** ‰ of its need with which a group that has gone in goes on. */
  pressOn: 510,

  // Projects.
  /** The army that a Great Work needs. */
  greatWorkArmy: 2800,

  // Where to stand.
  /** ‰ of a unit's worth at risk above which it withdraws from an attack rather than fight it. */
  withdrawAt: 300,

  // Attacks.
  /** ‰ of a unit's worth that is gained by destroying it, beyond the strength that it had left. */
  killBonus: 810,
  /** ‰ of a stack's worth that is gained by driving it back. */
  routBonus: 230,
  /** ‰ of an attacker's worth that is gained, at overwhelming odds, by attacking what is in its group's way. */
  wayBonus: 11,
  /** ‰ of the attacks on a stack that are expected to follow it when it is driven back. */
  pursuit: 330,

  // Production.
  /** Manpower in hand below which it favours the kinds that need little. */
  manpowerReserve: 12,
} as const;

export type Weights = { readonly [Name in keyof typeof WEIGHTS]: number };
