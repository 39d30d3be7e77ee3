/**
 * Every weight of `doctrine`. All are whole numbers. Force, danger and the value of a city share one scale, on which
 * a fresh Infantry is worth 100; "‰" marks a rate per mille.
 */
import type { Weights as Parameters } from "../../../../core/agent.ts";

export const WEIGHTS = {
  // What a unit at full strength is worth, as a force and as a loss.
  scoutWorth: 37,
  militiaWorth: 48,
  infantryWorth: 100,
  antitankWorth: 110,
  armourWorth: 240,
  batteryWorth: 260,

  // What a city is worth.
  /** For each of the Works that it makes a turn. */
  incomeValue: 30,
  /** ‰ of its Standing; twice that at the Horizon. */
  standingValue: 590,
  /** Added when it can build Armour, which a capture ends. */
  industryValue: 150,
  /** ‰ when it is taken from a rival, who loses it too. */
  rivalValue: 1200,

  // The clock.
  /** Turns before a defeat at which it starts to take risks. */
  alarmTurns: 14,
  /** ‰ of its usual caution and margins that is left on the last turn before a defeat. */
  desperation: 480,

  // The force that a city calls for.
  /** To take a neutral city. */
  neutralNeed: 170,
  /** ‰ of the enemy force in and around a city, to take it. */
  attackMargin: 1100,
  /** ‰ by which a garrison counts for more than a unit outside. */
  garrisonFactor: 3000,
  /** The garrison supposed in a rival's city that is out of sight. */
  unseenGarrison: 49,
  /** Added, for a rival's city, for each tile between it and the nearest friendly city. */
  depthNeed: 15,
  /** ‰ of the enemy force near a city, to hold it. */
  defenceMargin: 450,
  /** The same, within which an enemy helps to defend one. */
  reliefHorizon: 8,
  /** Movement points beyond its next move within which an enemy threatens a city. */
  threatHorizon: 5,
  /** Tiles from a rival's city or unit within which a city is never left empty. */
  keepRadius: 5,
  /** Worth for which a cheaper keeper may be a turn farther off. */
  keeperThrift: 31,

  // Choosing objectives.
  /** Tenths of a turn added to every march before objectives are compared; more makes distance matter less. */
  patience: 21,
  /** Force added to every need before objectives are compared; more makes cost matter less. */
  outlay: 540,
  /** ‰ by which holding a city outranks taking an equal one. */
  defencePriority: 890,
  /** ‰ by which an objective that it is already pursuing outranks a new one. */
  persistence: 1500,
  /** The same for an uncontested one. */
  overkill: 190,
  /** ‰ at which spare units are drawn to a contested city that already has its group. */
  reinforcement: 1600,
  /** Tenths of a turn by which a unit counts as nearer to the objective that it already has. */
  loyalty: 5,
  /** Turns beyond which a unit is too far away to be called to a defence. */
  reliefTurns: 9,
  /** Movement points from a defended city at which a group gathers. */
  staging: 11,
  /** Movement points from a city within which its defenders are free to fight. */
  perimeter: 3,

  // Worn units.
  restBelow: 71,
  restUntil: 56,

  // Where to stand.
  /** ‰ of a unit's worth for each turn of progress toward its objective. */
  pace: 260,
  /** ‰ of a unit's worth at risk when the attacks that can reach it add up to its own defence. */
  risk: 24,
  /** ‰ of that risk that is heeded by a group that has gathered and is going in. */
  pressingCaution: 260,
  /** ‰ of that risk that is heeded by a worn unit, a Battery or a Scout. */
  frailCaution: 1600,
  /** ‰ at which attacks by Armour count toward that risk. */
  armourRisk: 810,
  /** ‰ added to that risk on a tile with no way out. */
  trapRisk: 910,
  /** ‰ of a unit's worth for staying where it is, where it digs, reacts and supports. */
  stillness: 26,
  /** ‰ of a unit's worth for closing with an enemy whom its side outnumbers. */
  closing: 52,
  /** ‰ of a unit's worth that it costs to step beside an enemy, which reacts. */
  contactCost: 43,
  /** ‰ of a unit's worth at risk above which it withdraws from an attack rather than fight it. */
  withdrawAt: 370,
  /** ‰ of a unit's worth for each way out of an enemy stack that it closes. */
  flanking: 17,
  /** ‰ of a Battery's worth for staying where it has a target. */
  firing: 330,

  // Attacks.
  /** ‰ at which its own losses count against the enemy's. */
  lossAversion: 840,
  /** ‰ of a unit's worth that is gained by destroying it, beyond the strength that it had left. */
  killBonus: 510,
  /** ‰ of a stack's worth that is gained by driving it back. */
  routBonus: 170,
  /** ‰ of a city's value that is gained by wearing its whole garrison away. */
  siegeBonus: 410,
  /** ‰ of an attacker's worth that is gained, at overwhelming odds, by attacking what is in its group's way. */
  wayBonus: 33,
  /** ‰ of an attacker's worth that it costs to leave its place to attack. */
  sallyCost: 39,
  /** ‰ at which the danger of the tile that it attacks from counts. */
  exposure: 390,
  /** ‰ of the expected share of the fight below which an attack is called off. */
  callOff: 600,
  /** ‰ of the gain that is expected from a stack that is free to march off before the attack. */
  elusive: 800,
  /** ‰ of the attacks on a stack that are expected to follow it when it is driven back. */
  pursuit: 270,

  // Production: each kind's part of the army's worth.
  infantryMix: 500,
  antitankMix: 30,
  armourMix: 1100,
  batteryMix: 31,
  /** Added to Anti-tank's part when the enemy's whole army is Armour. */
  antitankAnswer: 410,
  /** The army's worth at which it starts on Batteries. */
  gunsFrom: 890,
  /** Manpower in hand below which it favours the kinds that need little. */
  manpowerReserve: 18,
  /** Tiles of map for each Scout. */
  tilesPerScout: 120,

  // Scouting: the interest of a tile, against 100 for an unexplored one.
  /** For each turn since it was seen, up to ten. */
  staleInterest: 2,
  /** ‰ by which ground around an objective is more interesting. */
  objectiveInterest: 3000,
  /** The interest that a Scout gives up to stay out of the enemy's reach. */
  scoutCaution: 3100,
  /** ‰ of the best sector's interest that is gained for each movement point toward it. */
  scoutLure: 87,
  /** Tiles from its nearest city at which ground is half as interesting. */
  scoutRange: 10,
} as const satisfies Parameters;

export type Weights = { readonly [Name in keyof typeof WEIGHTS]: number };

/** The defaults with a tuner's or a user's values over them, each made a whole number of at least 1. */
export function weightsFrom(defaults: Weights, given: Parameters): Weights {
  const entries = Object.entries(defaults).map(([name, usual]) => [
    name,
    Math.max(1, Math.round(given[name] ?? usual)),
  ]);
  return Object.fromEntries(entries);
}
