/**
 * Every weight of the planner, beside those of the staff work that it shares with `doctrine`. All are whole numbers.
 * Force and value share one scale, on which a fresh Infantry is worth 100; "‰" marks a rate per mille.
 */
import { WEIGHTS as STAFF } from "../staff/weights.ts";

export const WEIGHTS = {
  ...STAFF,

  // Where it differs from `doctrine` in the weights that they share.
  militiaWorth: 85,
  antitankWorth: 120,
  armourWorth: 210,
  batteryWorth: 220,
  rocketsWorth: 220,
  cadreWorth: 330,
  incomeValue: 20,
  loyaltyValue: 31,
  standingValue: 310,
  warrantValue: 700,
  depthNeed: 8,
  defenceMargin: 150,
  keepRadius: 3,
  keeperThrift: 30,
  patience: 20,
  outlay: 630,
  persistence: 1600,
  reinforcement: 2600,
  gathering: 250,
  staging: 22,
  perimeter: 4,
  cadreReturn: 4800,
  unsupplied: 160,
  cutOff: 1200,
  starvedNeed: 3000,
  depotForce: 2000,
  restBelow: 77,
  restUntil: 74,
  pace: 1000,
  pressingCaution: 850,
  frailCaution: 1600,
  stillness: 32,
  closing: 33,
  contactCost: 52,
  flanking: 17,
  siegeBonus: 190,
  sallyCost: 48,
  exposure: 480,
  callOff: 750,
  elusive: 660,
  settled: 860,
  infantryMix: 1000,
  rocketsMix: 73,
  antitankAnswer: 4700,
  tilesPerScout: 400,
  scoutRange: 60,

  // Belief.
  /** ‰ of a rival's Works that are taken to become force in the field. */
  armingRate: 2100,
  /** ‰ at which force that is only believed to be near a place counts against a plan there. */
  lurking: 72,
  lurkRadius: 7,
  /** The believed force near a city, times its value in thousands, above which it gets a guard. */
  rearGuard: 150,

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
  gameValue: 22000,
  /** Added for a Lit Landmark, for each point that the leader has and one more, over the turns to its Tally. */
  pointValue: 320,
  /** Turns before a Tally from which that grows no more. */
  tallyLead: 5,

  /** What it is worth to hold a Warrant on its last turn. */
  warrantHold: 300,

  /** Added for any Landmark, while Ascendancy is in play. */
  landmarkValue: 170,

  // Plans.
  /** The force that any fight calls for, and ‰ of the opposition on top of that. */
  leastNeed: 81,
  margin: 240,
  /** ‰ by which a garrison counts for more than a unit outside. */
  garrisonWeight: 2600,
  /** Tenths of a turn beyond its next move within which an enemy bears on a place. */
  bearing: 16,
  /** Tenths of a turn that an equal force takes over a garrison. */
  siegeTime: 14,
  /** ‰ of the march from a place back to the fighting that counts as time spent on it. */
  homeward: 1600,
  /** Tenths of a turn added to a march that passes a stronger enemy. */
  blocked: 20,
  /** The force that a neutral city calls for, on top of that for its garrison. */
  neutralNeed: 64,
  /** ‰ by which a city that nobody defends outranks others, whose gains are never so sure. */
  openGoal: 1000,
  /** ‰ of the force around a distant city of a rival's that is expected to come to its defence. */
  response: 450,
  /** The least chance, ‰, at which a plan is adopted, and at which a gathered group goes in and goes on. */
  leastOdds: 500,
  goOdds: 610,
  goOnOdds: 330,
  /** ‰ of the opposition below which the leading units wait for the rest. */
  piecemeal: 700,
  /** ‰ of an enemy group's force that it is worth to catch it: on foot, and in Armour. */
  footPrey: 3800,
  armourPrey: 1900,
  /** Tenths of a turn within which a group must be to hunt another. */
  huntRange: 60,
  /** ‰ of a city's price that a counter-stroke saves. */
  relief: 1600,
  /** ‰ at which friends who are near a city anyway count toward holding it. */
  cover: 1500,
  /** ‰ of an enemy group's force that it is worth to cut its supply. */
  cutValue: 900,
  /** ‰ of the opposition that a cut calls for. */
  cutMargin: 400,
  feintValue: 60,
  screenValue: 200,
  /** ‰ of the spread between the fronts' shortfalls that is kept in reserve. */
  reserveShare: 300,
  /** ‰ by which `persistence` is raised between replannings, and the turns between those. */
  steadfast: 1100,
  replanEvery: 4,
  /** ‰ of the opposition that a stronger force destroys, and the ‰ of it at which the chance of that is even. */
  spoils: 400,
  mastery: 2200,
  /** ‰ of a rival's city's price that a raid gains, and the turns for which a sight of its garrison is trusted. */
  raidValue: 1800,
  raidSight: 5,
  /** ‰ of that which is hoped for without a sight, the turns that a raid may march, and its `lurking`. */
  blindRaid: 80,
  raidRange: 6,
  raidLurking: 200,
  /** ‰ of the opposition that a raid calls for. */
  raidMargin: 800,
  /** No plan counts for more than this merit in judging a diversion. */
  usualMerit: 2000,
  /** ‰ of the best plan's merit below which a plan is not worth taking units from the main effort. */
  diversion: 120,

  // Production.
  /** The Manpower for each thousand Works below which a kind that needs one man for each Work is built less. */
  thrift: 800,
  /** Added to the Batteries' part of the army by a siege that drags on. */
  siegeGuns: 500,
  /** Works lying idle at which it buys Industry. */
  idleWorks: 70,

  // Fighting.
  wound: 1000,
  kill: 890,
  rout: 230,
  /** ‰ of an attacker's worth that an attack must gain. */
  bar: 21,
  /** As `pace`, when the enemy is near. */
  footPace: 270,
  armourPace: 250,
  /** ‰ of a unit's worth for fighting from a tile out of supply, and for doing so a second turn. */
  hunger: 96,
  starvation: 320,
  /** ‰ of the friends near it that the enemy must be, for a unit that is cut off to make for home. */
  breakOut: 1500,
  /** ‰ of a danger that is heeded: by troops on foot, by Armour, and by a group that is going in. */
  footCaution: 340,
  armourCaution: 170,
  /** ‰ of the blows of troops on foot that land on Armour that is not yet beside them. */
  footCatch: 530,
  /** ‰ of a garrison's blows that it is expected to come out and strike. */
  sortie: 780,
  /** ‰ chance that a stack whose ways out could all be closed finds them so. */
  trapChance: 260,
  /** ‰ at which the price of giving way counts, against that of standing. */
  givingWay: 880,

  // Lookahead.
  /** ‰ at which the attacks that are open when a rollout ends count: its own, and the enemy's. */
  ownThreats: 650,
  theirThreats: 540,
  /** ‰ chance that such an attack finds its target shut in. */
  snare: 320,
  /** ‰ of a unit's worth for a turn's progress in a rollout, and for 100 disorder. */
  tempo: 90,
  shaken: 140,
  /** ‰ of a stack that is as good as lost for having no way out: the enemy's, and its own. */
  ring: 140,
  ringed: 180,
  /** ‰ at which the enemy's want of supply counts. */
  theirHunger: 800,
  /** Added to `tempo` for each unit of a plan's value over the force on it. */
  drive: 110,
  /** What the plan that it came with is given over the alternatives. */
  incumbency: 12,
  /** ‰ of a danger that the careful plans heed. */
  heed: 1500,
  /** How likely each hypothesis is taken to be. */
  attackOdds: 330,
  holdOdds: 410,
  withdrawOdds: 94,
  raceOdds: 120,
  /** ‰ by which the enemy is taken to choose its hypothesis against the plan, and not by those odds. */
  suspicion: 150,
  /** How near the best, in force, an option must come against the likeliest hypotheses to be played against the rest. */
  contention: 40,
  /** How often a close result is played again, and how close, in force, it must be. */
  retrials: 1,
  doubt: 25,
  /** Turns in a rollout. */
  depth: 1,
} as const;

export type Weights = { readonly [Name in keyof typeof WEIGHTS]: number };
