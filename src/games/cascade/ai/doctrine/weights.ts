/**
 * Every weight of `doctrine`. All are whole numbers. Force, danger and the value of a city share one scale, on which
 * a fresh Infantry is worth 100; "‰" marks a rate per mille.
 */
import type { Weights as Parameters } from "../../../../core/agent.ts";

export const WEIGHTS = {
  // What a unit at full strength is worth, as a force and as a loss.
  scoutWorth: 40,
  militiaWorth: 50,
  infantryWorth: 100,
  antitankWorth: 100,
  armourWorth: 240,
  batteryWorth: 150,
  rocketsWorth: 200,
  bomberWorth: 200,
  flakWorth: 80,
  cadreWorth: 150,
  depotWorth: 120,

  // What a city is worth.
  /** For each of the Works that it makes a turn. */
  incomeValue: 14,
  /** ‰ of its Standing; twice that at the Horizon. */
  standingValue: 700,
  /** Added when it can build Armour, which a capture ends. */
  industryValue: 250,
  /** ‰ when it is taken from a rival, who loses it too. */
  rivalValue: 1300,

  // The clock.
  /** Turns before a defeat at which it starts to take risks. */
  alarmTurns: 30,
  /** ‰ of its usual caution and margins that is left on the last turn before a defeat. */
  desperation: 450,

  // The force that a city calls for.
  /** To take a neutral city. */
  neutralNeed: 190,
  /** ‰ of the enemy force in and around a city, to take it. */
  attackMargin: 1700,
  /** ‰ by which a garrison counts for more than a unit outside. */
  garrisonFactor: 1500,
  /** The garrison supposed in a rival's city that is out of sight. */
  unseenGarrison: 120,
  /** ‰ of the enemy force near a city, to hold it. */
  defenceMargin: 700,
  /** Tiles within which an enemy bears on a city. */
  cityRadius: 7,
  /** Tiles from a rival's city or unit within which a city is never left empty. */
  keepRadius: 8,

  // Choosing objectives.
  /** Turns added to every march before objectives are compared; more makes distance matter less. */
  patience: 3,
  /** Force added to every need before objectives are compared; more makes cost matter less. */
  outlay: 400,
  /** ‰ by which holding a city outranks taking an equal one. */
  defencePriority: 2000,
  /** ‰ by which an objective that it is already pursuing outranks a new one. */
  persistence: 1400,
  /** Tenths of a turn by which a unit counts as nearer to the objective that it already has. */
  loyalty: 10,
  /** Turns beyond which a unit is too far away to be called to a defence. */
  reliefTurns: 6,
  /** Movement points from a defended city at which a group gathers. */
  staging: 11,

  // Worn units.
  restBelow: 45,
  restUntil: 80,

  // Where to stand.
  /** ‰ of a unit's worth for each turn of progress toward its objective. */
  pace: 150,
  /** ‰ of a unit's worth at risk when the attacks that can reach it add up to its own defence. */
  risk: 110,
  /** ‰ of that risk that is heeded by a group that has gathered and is going in. */
  pressingCaution: 450,
  /** ‰ of that risk that is heeded by a worn unit, a Battery or a Scout. */
  frailCaution: 1800,
  /** ‰ at which attacks by Armour count toward that risk. */
  armourRisk: 650,
  /** ‰ added to that risk on a tile with one way out, and twice over with none. */
  trapRisk: 600,
  /** ‰ of a unit's worth for staying where it is, where it digs, reacts and supports. */
  stillness: 12,
  /** ‰ of a unit's worth for each way out of an enemy stack that it closes. */
  flanking: 15,
  /** ‰ of a Battery's worth for staying where it has a target. */
  firing: 250,

  // Attacks.
  /** ‰ at which its own losses count against the enemy's. */
  lossAversion: 900,
  /** ‰ of a unit's worth that is gained by destroying it, beyond the strength that it had left. */
  killBonus: 500,
  /** ‰ of a stack's worth that is gained by driving it back. */
  routBonus: 150,
  /** ‰ of a city's value that is gained by wearing its whole garrison away. */
  siegeBonus: 400,
  /** ‰ of an attacker's worth that is gained, at overwhelming odds, by attacking what is in its group's way. */
  wayBonus: 80,
  /** ‰ of an attacker's worth that it costs to leave its place to attack. */
  sallyCost: 50,
  /** ‰ at which the danger of the tile that it attacks from counts. */
  exposure: 500,
  /** ‰ of the expected share of the fight below which an attack is called off. */
  callOff: 700,

  // Production: each kind's part of the army's worth.
  infantryMix: 500,
  antitankMix: 40,
  armourMix: 400,
  batteryMix: 120,
  /** Added to Anti-tank's part when the enemy's whole army is Armour. */
  antitankAnswer: 500,
  /** The army's worth at which it starts on Batteries. */
  gunsFrom: 1200,
  /** Manpower in hand below which it favours the kinds that need little. */
  manpowerReserve: 30,
  /** Tiles of map for each Scout. */
  tilesPerScout: 400,

  // Scouting: the interest of a tile, against 100 for an unexplored one.
  /** For each turn since it was seen, up to ten. */
  staleInterest: 2,
  /** ‰ by which ground around an objective is more interesting. */
  objectiveInterest: 4000,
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
