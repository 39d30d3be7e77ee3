/**
 * The weights of the staff work that every agent shares, at `doctrine`'s values. All are whole numbers. Force, danger and the value of a city share one scale, on which
 * a fresh Infantry is worth 100; "‰" marks a rate per mille.
 */
import type { Weights as Parameters } from "../../../../core/agent.ts";

export const WEIGHTS = {
  // What a unit at full strength is worth, as a force and as a loss.
  scoutWorth: 32,
  militiaWorth: 61,
  infantryWorth: 100,
  antitankWorth: 89,
  armourWorth: 190,
  batteryWorth: 330,
  rocketsWorth: 300,
  bomberWorth: 300,
  flakWorth: 80,
  cadreWorth: 300,
  depotWorth: 200,

  // What a city is worth.
  /** For each of the Works that it makes a turn. */
  incomeValue: 17,
  /** Added to that when it is integrated, or would be again on being retaken. */
  loyaltyValue: 23,
  /** ‰ of its Standing; twice that at the Horizon. */
  standingValue: 260,
  /** Added when it can build Armour, which a capture ends. */
  industryValue: 110,
  /** ‰ when it is taken from a rival, who loses it too. */
  rivalValue: 1100,
  /** Added for a Lit Landmark whose Tally is within `tallyTurns`, and less for a later one. */
  tallyValue: 170,
  tallyTurns: 8,
  /** ‰ of that when the Tally would win somebody the game. */
  matchPoint: 4100,
  /** Added for the site of a Great Work, in full when it is all but finished. */
  greatWorkValue: 1800,
  /** Added for each place that a rival's Alarm shows. */
  alarmValue: 100,
  /** What a Warrant is worth, and the turns before it opens at which a unit sets out. */
  warrantValue: 620,
  warrantLead: 3,

  // The clock.
  /** ‰ of the Horizon by which it expects a game to be over. */
  usualLength: 700,
  /** Turns without gaining Standing after which it may accept a Verdict. */
  declineTurns: 5,
  /** Turns before a defeat at which it starts to take risks. */
  alarmTurns: 6,
  /** ‰ of its usual caution and margins that is left on the last turn before a defeat. */
  desperation: 560,
  /** Turns before a defeat at which its groups go in, gathered or not. */
  lastTurns: 8,

  // The force that a city calls for.
  /** The garrison supposed in a rival's city that is out of sight. */
  unseenGarrison: 26,
  /** The same for a capital. */
  unseenCapital: 180,
  /** Added, for a rival's city, for each tile between it and the nearest friendly city. */
  depthNeed: 14,
  /** ‰ of the enemy force near a city, to hold it. */
  defenceMargin: 210,
  /** Tiles from a rival's city or unit within which a city is never left empty. */
  keepRadius: 4,
  /** Worth for which a cheaper keeper may be a turn farther off. */
  keeperThrift: 20,

  // Choosing objectives.
  /** Tenths of a turn added to every march before objectives are compared; more makes distance matter less. */
  patience: 16,
  /** Force added to every need before objectives are compared; more makes cost matter less. */
  outlay: 510,
  /** ‰ by which an objective that it is already pursuing outranks a new one. */
  persistence: 1100,
  /** ‰ at which spare units are drawn to a contested city that already has its group. */
  reinforcement: 1600,
  /** The same for an uncontested one. */
  overkill: 200,
  /** The same for a rival's city that is too strong for them as yet. */
  gathering: 290,
  /** Tenths of a turn by which a unit counts as nearer to the objective that it already has. */
  loyalty: 4,
  /** Turns beyond which a unit is too far away to be called to a defence. */
  reliefTurns: 9,
  /** Movement points from a defended city at which a group gathers. */
  staging: 13,
  /** Movement points from a city within which its defenders are free to fight. */
  perimeter: 3,

  // Occupation.
  /** Turns before a revolt at which field units are tied down as a garrison. */
  unrestMargin: 6,
  /** ‰ of its price that a new Cadre must bring in. */
  cadreReturn: 2400,
  /** What it is worth, in Works a turn, that an integrated city gives supply. */
  supplyYield: 2,
  /** Tiles from a rival's city or unit within which a Cadre or Depot wants an Escort. */
  escortRadius: 9,
  /** The enemy attack that a Cadre or Depot will stand under for a city or an Escort, and for a movement point's progress. */
  shelter: 360,
  convoyPace: 20,
  /** Works lying idle at which it levies, the Unrest that it will go to, and the ‰ of the men that it will forgo later. */
  levyWorks: 22,
  levyUnrest: 60,
  levyPrice: 2000,
  /** It razes when the enemy near a city exceed this ‰ of its own force by `razeForce`, unless it is this loyal. */
  razeOdds: 2000,
  razeForce: 200,
  razeLoyalty: 50,

  // Supply.
  /** ‰ of a unit's worth for ending a turn out of supply near the enemy, and for a second turn, which cuts it off. */
  unsupplied: 92,
  cutOff: 1400,
  /** ‰ of the usual force that it takes to attack beyond supply. */
  starvedNeed: 2100,
  /** An objective with fewer supply points than this, and this much force sent to it, wants a Depot. */
  supplyMargin: 3,
  depotForce: 900,
  /** Movement points by which a friendly city is a better site than the open road. */
  depotInCity: 12,
  /** Works a turn for each further Depot on its way at once, and the turns that must be left to raise one. */
  depotIncome: 120,
  depotTurns: 8,

  // Projects.
  /** The army's worth at which it starts to invest, and the ‰ of its price that a project must bring in. */
  investFrom: 1800,
  investReturn: 1200,
  /** ‰ of the Works that cannot go into Armour, and of all Works if it lacks Rockets and Bombers, that Industry gains. */
  armourUnlock: 200,
  heavyUnlock: 50,
  /** A Great Work needs this ‰ of its rate in income, and an army of this ‰ of the enemy force that is known. */
  greatWorkIncome: 1300,
  greatWorkMargin: 1500,
  /** Tiles that must lie between its site and any rival's city or unit. */
  greatWorkClearance: 7,

  // Worn units.
  /** The strength below which a unit goes to a city, and that at which it comes back. */
  restBelow: 74,
  restUntil: 80,

  // Where to stand.
  /** ‰ of a unit's worth for each turn of progress toward its objective. */
  pace: 400,
  /** ‰ of a unit's worth at risk when the attacks that can reach it add up to its own defence. */
  risk: 11,
  /** ‰ of that risk that is heeded by a group that has gathered and is going in. */
  pressingCaution: 550,
  /** ‰ of that risk that is heeded by a worn unit or a Battery. */
  frailCaution: 1100,
  /** ‰ at which attacks by Armour count toward that risk. */
  armourRisk: 770,
  /** ‰ of a unit's worth at risk on a tile with no way out. */
  trapRisk: 140,
  /** The enemy force that it takes to close a trap; less makes less of that risk. */
  trapForce: 400,
  /** ‰ of a unit's worth for staying where it is, where it digs, reacts and supports. */
  stillness: 47,
  /** ‰ of a unit's worth for ending in or beside a friendly stack when the enemy is near. */
  cohesion: 32,
  /** ‰ of a unit's worth for closing with an enemy whom its side outnumbers. */
  closing: 26,
  /** ‰ of a unit's worth that it costs to step beside an enemy, which reacts. */
  contactCost: 41,
  /** ‰ of a unit's worth for each way out of an enemy stack that it closes. */
  flanking: 20,
  /** ‰ of a Battery's worth for staying where it has a target. */
  firing: 270,
  /** ‰ of a Battery's worth that is risked by standing in the enemy's reach with no screen. */
  unscreened: 700,

  // Attacks.
  /** ‰ at which its own losses count against the enemy's. */
  lossAversion: 960,
  /** ‰ of a city's value that is gained by wearing its whole garrison away. */
  siegeBonus: 140,
  /** ‰ of an attacker's worth that it costs to leave its place to attack. */
  sallyCost: 39,
  /** ‰ at which the danger of the tile that it attacks from counts. */
  exposure: 800,
  /** ‰ of the expected share of the fight below which an attack is called off. */
  callOff: 670,
  /** ‰ of the gain that is expected from a stack that is free to march off before the attack. */
  elusive: 200,
  /** The same, when the stack has dug in or was seen to stand still. */
  settled: 600,

  // Production: each kind's part of the army's worth.
  infantryMix: 1100,
  antitankMix: 33,
  armourMix: 2300,
  batteryMix: 45,
  rocketsMix: 230,
  bomberMix: 170,
  /** Added to Anti-tank's part when the enemy's whole army is Armour. */
  antitankAnswer: 2200,
  /** The army's worth at which it starts on guns and Bombers. */
  gunsFrom: 1800,
  /** Tiles of its share of the map for each Scout. */
  tilesPerScout: 240,
  /** Turns for which Bombers go on raiding a city that is out of sight. */
  raidTurns: 8,

  // Scouting.
  /** ‰ of an unexplored tile's interest that a known one gains for each turn unseen, up to ten. */
  staleInterest: 5,
  /** ‰ by which ground around an objective is more interesting. */
  objectiveInterest: 2200,
  /** The same for ground just ahead of its own troops. */
  armyInterest: 3400,
  /** The interest that a Scout gives up to stay out of the enemy's reach. */
  scoutCaution: 660,
  /** ‰ of the best sector's interest that is gained for each movement point toward it. */
  scoutLure: 78,
  /** Tiles from its nearest city at which ground is half as interesting. */
  scoutRange: 28,
} as const satisfies Parameters;

export type Weights = { readonly [Name in keyof typeof WEIGHTS]: number };

/** The defaults with a tuner's or a user's values over them, each made a whole number of at least 1. */
export function weightsFrom<Table extends Parameters>(defaults: Table, given: Parameters): Record<keyof Table, number> {
  const entries = Object.entries(defaults).map(([name, usual]) => [
    name,
    Math.max(1, Math.round(given[name] ?? usual)),
  ]);
  return Object.fromEntries(entries);
}
