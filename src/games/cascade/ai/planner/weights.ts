/**
 * Every weight of the planner, beside those of the staff work that it shares with `doctrine`. All are whole numbers.
 * Force and value share one scale, on which a fresh Infantry is worth 100; "‰" marks a rate per mille.
 */
import { WEIGHTS as STAFF } from "../staff/weights.ts";

export const WEIGHTS = {
  ...STAFF,
  militiaWorth: 60,
  antitankWorth: 115,
  armourWorth: 240,
  batteryWorth: 220,
  rocketsWorth: 220,
  cadreWorth: 450,
  antitankAnswer: 1200,
  warrantValue: 900,
  outlay: 1500,

  // Belief.
  /** ‰ of a rival's Works that are taken to become force in the field. */
  armingRate: 2100,
  /** ‰ at which force that is only believed to be near a place counts against a plan there. */
  lurking: 200,
  lurkRadius: 7,
  /** The believed force near a city, times its value in thousands, above which it gets a guard. */
  rearGuard: 120,

  /** ‰ of a rival's city's price that each turn unseen adds to its interest for a Scout. */
  watching: 80,

  // The price of a city.
  /** ‰ of a rival's integrated income that counts as denied to it. */
  denial: 1000,
  /** What each garrison point costs. */
  garrisonCost: 25,
  /** ‰ of its price that is left to a city that cannot be held. */
  fleeting: 500,
  /** Added, for each of its Works, when a Cadre will soon be free for it. */
  prospect: 12,
  /** ‰ added to the price of Standing by a deadline that is close. */
  urgency: 1500,

  /** Added for each city of a rival whose Vigil is all but kept. */
  vigilValue: 1500,
  /** Added for a city on which the last turn turns. */
  gameValue: 12_000,
  /** Added for a Lit Landmark, for each point that the leader has and one more, over the turns to its Tally. */
  pointValue: 500,
  /** Turns before a Tally from which that grows no more. */
  tallyLead: 5,

  /** What it is worth to hold a Warrant on its last turn. */
  warrantHold: 300,

  /** Added for any Landmark, while Ascendancy is in play. */
  landmarkValue: 150,

  // Plans.
  /** The force that any fight calls for, and ‰ of the opposition on top of that. */
  leastNeed: 60,
  margin: 700,
  /** ‰ by which a garrison counts for more than a unit outside. */
  garrisonWeight: 1800,
  /** Tenths of a turn beyond its next move within which an enemy bears on a place. */
  bearing: 20,
  /** Tenths of a turn that an equal force takes over a garrison. */
  siegeTime: 14,
  /** ‰ of the march from a place back to the fighting that counts as time spent on it. */
  homeward: 600,
  /** Tenths of a turn added to a march that passes a stronger enemy. */
  blocked: 20,
  /** The force that a neutral city calls for, on top of that for its garrison. */
  neutralNeed: 60,
  /** ‰ by which a city that nobody defends outranks others, whose gains are never so sure. */
  openGoal: 2500,
  /** The least chance, ‰, at which a plan is adopted, and at which a gathered group goes in and goes on. */
  leastOdds: 650,
  goOdds: 600,
  goOnOdds: 400,
  /** ‰ of an enemy group's force that it is worth to catch it: on foot, and in Armour. */
  footPrey: 2200,
  armourPrey: 1300,
  /** Tenths of a turn within which a group must be to hunt another. */
  huntRange: 35,
  /** ‰ of a city's price that a counter-stroke saves. */
  relief: 700,
  /** ‰ at which friends who are near a city anyway count toward holding it. */
  cover: 400,
  /** ‰ of an enemy group's force that it is worth to cut its supply. */
  cutValue: 400,
  /** ‰ of the opposition that a cut calls for. */
  cutMargin: 400,
  feintValue: 60,
  screenValue: 200,
  /** ‰ of the spread between the fronts' shortfalls that is kept in reserve. */
  reserveShare: 300,
  /** ‰ by which last turn's plan outranks a new one between replannings, and the turns between those. */
  steadfast: 1400,
  replanEvery: 4,
  /** ‰ of the opposition that a stronger force destroys, and the ‰ of it at which the chance of that is even. */
  spoils: 1200,
  mastery: 1400,
  /** ‰ of a rival's city's price that a raid gains, and the turns for which a sight of its garrison is trusted. */
  raidValue: 700,
  raidSight: 5,
  /** ‰ of that which is hoped for without a sight, the turns that a raid may march, and its `lurking`. */
  blindRaid: 100,
  raidRange: 6,
  raidLurking: 200,
  /** ‰ of the opposition that a raid calls for. */
  raidMargin: 800,
  /** No plan counts for more than this merit in judging a diversion. */
  usualMerit: 2000,
  /** ‰ of the best plan's merit below which a plan is not worth taking units from the main effort. */
  diversion: 150,

  // Production.
  /** The Manpower for each thousand Works below which a kind that needs one man for each Work is built less. */
  thrift: 800,
  /** Added to the Batteries' part of the army by a siege that drags on. */
  siegeGuns: 500,
  /** Works lying idle at which it buys Industry. */
  idleWorks: 70,

  // Fighting.
  wound: 900,
  kill: 800,
  rout: 150,
  /** ‰ of an attacker's worth that an attack must gain. */
  bar: 15,
  /** As `pace`, when the enemy is near. */
  footPace: 300,
  armourPace: 400,
  /** ‰ of a danger that is heeded: by troops on foot, by Armour, and by a group that is going in. */
  footCaution: 350,
  armourCaution: 300,
  /** ‰ of the blows of troops on foot that land on Armour that is not yet beside them. */
  footCatch: 400,
  /** ‰ of a garrison's blows that it is expected to come out and strike. */
  sortie: 500,
  /** ‰ chance that a stack whose ways out could all be closed finds them so. */
  trapChance: 500,
  /** ‰ at which the price of giving way counts, against that of standing. */
  givingWay: 1100,

  // Lookahead.
  /** ‰ at which the attacks that are open when a rollout ends count: its own, and the enemy's. */
  ownThreats: 500,
  theirThreats: 500,
  /** ‰ chance that such an attack finds its target shut in. */
  snare: 300,
  /** ‰ of a unit's worth for a turn's progress in a rollout, and for 100 disorder. */
  tempo: 60,
  shaken: 150,
  /** ‰ of a unit's worth for each Upkeep that it has gone without supply. */
  hunger: 1,
  /** What the plan that it came with is given over the alternatives. */
  incumbency: 10,
  /** How likely each hypothesis is taken to be. */
  attackOdds: 400,
  holdOdds: 400,
  withdrawOdds: 80,
  raceOdds: 120,
  /** ‰ by which the enemy is taken to choose its hypothesis against the plan, and not by those odds. */
  suspicion: 150,
  /** What a change to one soldier's move must gain. */
  refinement: 9999,
  ambush: 1,
  /** Turns in a rollout. */
  depth: 1,
} as const;

export type Weights = { readonly [Name in keyof typeof WEIGHTS]: number };
