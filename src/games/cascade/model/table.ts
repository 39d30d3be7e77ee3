/** Every number in Cascade's rules. Ratios are per mille. */

export const UNIT_KINDS = [
  "scout",
  "militia",
  "infantry",
  "antitank",
  "armour",
  "battery",
  "rockets",
  "bomber",
  "flak",
  "cadre",
  "depot",
] as const;
export type UnitKind = (typeof UNIT_KINDS)[number];

/** What a city can build besides units: an Industry level, a Works Expansion, and its side's Great Work. */
export const PROJECTS = ["industry", "expansion", "greatWork"] as const;
export type Build = UnitKind | (typeof PROJECTS)[number];

export interface UnitType {
  readonly kind: UnitKind;
  readonly name: string;
  readonly works: number;
  readonly manpower: number;
  /** The Industry level that a city needs to build it. */
  readonly industry: number;
  readonly initiative: number;
  /** In tiles of open ground. */
  readonly move: number;
  readonly sight: number;
  readonly attack: number;
  readonly attackArmour: number;
  readonly defence: number;
  readonly defenceArmour: number;
  readonly toughness: number;
  /** Holds ground: has a zone of control, adds to a stack, and captures cities. */
  readonly line: boolean;
  /** Is fought with the figures against Armour, gets no cover, and attacks close country at half. */
  readonly armoured: boolean;
  /** How far it fires. A unit with a range never attacks or reacts. */
  readonly range: number;
  /** How far from a target it can support an attack. */
  readonly support: number;
  /** The points that it gives to a city's garrison. */
  readonly garrison: number;
  /** Cannot fight on the ground, and dies if an enemy enters its tile. */
  readonly helpless: boolean;
}

const INITIATIVE = { recon: 60, armour: 48, infantry: 36, guns: 24 };

type Pair = readonly [plain: number, againstArmour: number];

function row(
  kind: UnitKind,
  name: string,
  [works, manpower]: readonly [number, number],
  move: number,
  [attack, attackArmour]: Pair,
  [defence, defenceArmour]: Pair,
  toughness: number,
  special: Partial<UnitType> = {},
): UnitType {
  const usual = {
    industry: 1,
    initiative: INITIATIVE.infantry,
    sight: 2,
    line: true,
    armoured: false,
    range: 0,
    support: 1,
    garrison: 1,
    helpless: false,
  };
  return {
    kind,
    name,
    works,
    manpower,
    move,
    attack,
    attackArmour,
    defence,
    defenceArmour,
    toughness,
    ...usual,
    ...special,
  };
}

const HELPLESS = { line: false, support: 0, garrison: 0, helpless: true };

// biome-ignore format: a table reads best in columns
export const UNITS: Readonly<Record<UnitKind, UnitType>> = {
  //                                     Works, Manpower | move | attack | defence | toughness
  scout:    row("scout",    "Scout",     [12, 5],   5, [50, 20],     [200, 150],   60, { initiative: INITIATIVE.recon, sight: 4, line: false, garrison: 0 }),
  militia:  row("militia",  "Militia",   [24, 10],  1, [120, 60],    [350, 300],   80, { garrison: 2 }),
  infantry: row("infantry", "Infantry",  [40, 20],  2, [500, 300],   [500, 500],   100),
  antitank: row("antitank", "Anti-tank", [50, 15],  2, [250, 900],   [400, 2400],  170),
  armour:   row("armour",   "Armour",    [100, 15], 4, [1400, 1000], [1000, 1000], 270, { initiative: INITIATIVE.armour, industry: 2, armoured: true }),
  battery:  row("battery",  "Battery",   [90, 15],  2, [500, 300],   [150, 150],   60, { initiative: INITIATIVE.guns, range: 3, support: 3 }),
  rockets:  row("rockets",  "Rockets",   [90, 15],  2, [0, 0],       [150, 150],   60, { initiative: INITIATIVE.guns, industry: 3, range: 6, support: 0 }),
  bomber:   row("bomber",   "Bomber",    [110, 15], 0, [0, 0],       [0, 0],       60, { ...HELPLESS, initiative: INITIATIVE.guns, industry: 3, range: 10 }),
  flak:     row("flak",     "Flak",      [50, 15],  2, [150, 150],   [300, 300],   80),
  cadre:    row("cadre",    "Cadre",     [50, 20],  1, [0, 0],       [0, 0],       60, HELPLESS),
  depot:    row("depot",    "Depot",     [60, 15],  2, [0, 0],       [0, 0],       60, HELPLESS),
};

export const CITY_SIZES = ["town", "city", "metropolis"] as const;
/** Ruins are what razing leaves. They still give cover, and belong to nobody. */
export type CitySize = (typeof CITY_SIZES)[number] | "ruins";

export interface CityType {
  /** Made each turn at Industry 1. */
  readonly works: number;
  readonly manpower: number;
  /** The Integration that a Cadre adds each turn, and the garrison points needed until that is complete. */
  readonly integration: number;
  readonly garrison: number;
}

export const CITY_TABLE: Readonly<Record<CitySize, CityType>> = {
  town: { works: 6, manpower: 2, integration: 12, garrison: 1 },
  city: { works: 12, manpower: 4, integration: 8, garrison: 2 },
  metropolis: { works: 32, manpower: 8, integration: 4, garrison: 4 },
  ruins: { works: 0, manpower: 0, integration: 0, garrison: 0 },
};

export const TERRAINS = [
  "unexplored",
  "plain",
  "forest",
  "hill",
  "marsh",
  "mountain",
  "lake",
  "river",
  "ford",
  "city",
] as const;
export type Terrain = (typeof TERRAINS)[number];

/** `cost` is the movement points to enter it, 0 where nothing can. `close` country halves an attack by Armour. */
export const TERRAIN: Readonly<
  Record<Terrain, { readonly cost: number; readonly cover: number; readonly close?: true }>
> = {
  unexplored: { cost: 3, cover: 0 },
  plain: { cost: 3, cover: 0 },
  forest: { cost: 5, cover: 400, close: true },
  hill: { cost: 5, cover: 250 },
  marsh: { cost: 6, cover: 0 },
  mountain: { cost: 0, cover: 0 },
  lake: { cost: 0, cover: 0 },
  river: { cost: 0, cover: 0 },
  ford: { cost: 6, cover: 0 },
  city: { cost: 2, cover: 500, close: true },
};

export const RULES = {
  seats: { least: 2, most: 6 },
  stack: 4,
  movement: { pointsPerMove: 3, road: 2, waypoints: 16 },
  initiative: { march: 8, formingUpTurns: 4, formingUpPerTurn: 4 },
  sight: { city: 3, hill: 1, mutual: 2, margin: 15, typicalAfter: 3, forgetAfter: 20 },
  /** What a contact is taken to be when nothing better is known. */
  typical: { strength: 85, disorder: 0, works: 1, unsupplied: 0 },
  clash: {
    support: 400,
    supporters: 3,
    stackmate: 100,
    worksCover: 200,
    closeCountry: 500,
    /** The weight of a reaction's fire, against that of the unit's own attack. */
    reaction: 250,
    withdrawalDisorder: 15,
    resolve: { base: 400, strength: 4, disorder: 7, works: 100, cutOff: 300 },
    /** What is left of a unit's attack and defence when it is cut off. */
    cutOff: 400,
  },
  works: 2,
  /** A Battery at full strength adds `disorder` ± `spread` to a stack; the best-placed unit loses `harm` / toughness. */
  bombard: { disorder: 26, spread: 1, harm: 300 },
  recovery: { field: { strength: 4, disorder: 10 }, city: { strength: 8, disorder: 45 } },
  /** A salvo adds `disorder` to every unit in its blast, and takes `harm` / toughness from each, less with cover. */
  rockets: { nearest: 3, blast: 1, scatter: 1, cluster: 1, disorder: 25, harm: 1200, reaim: 2, deniedTurns: 3 },
  /** `strike` is a fresh Bomber's chance of wrecking an Industry level. It moves only between friendly cities. */
  bomber: { strike: 500, ferry: 20 },
  flak: { range: 2, harm: 1500 },
  /** Prices, by how many the seat has already. */
  cadre: { works: [50, 100, 150, 225, 325, 450, 600], manpower: [20, 30, 40, 50, 60, 70, 80] },
  supply: { city: 16, depot: 12, road: 1, open: 3, cutOffAfter: 2 },
  economy: {
    works: 0,
    manpower: 60,
    buildRate: 20,
    industryBonus: 100,
    industry: { works: 80, most: 4 },
    expansion: { works: 150, yield: 2 },
    /** What a city yields with no Integration. */
    occupiedYield: 200,
    /** `captured` is what a conquest starts with; `step` is the rise for each missing garrison point, and the fall. */
    unrest: { captured: 25, step: 5 },
    levy: { population: 10, manpower: 20, unrest: 25 },
    lootTurns: 5,
  },
  standing: { city: 100, landmark: 150, capital: 200 },
  /** The share that Dominion asks for once the Ebb has run out. */
  ebbFloor: 501,
  ascendancy: { every: 12, ahead: 24, lit: 2, points: 7 },
  /** It takes at most `rate` a turn, and less if that would finish it within `span` of the Horizon. */
  greatWork: { works: 900, rate: 40, span: 250, resiteAfter: 5 },
  alarm: { from: 900, lingers: 2 },
  warrant: { every: 15, ahead: 5, open: 15, hold: 3, works: 60, manpower: 20 },
  verdict: { ratio: 2, led: 12 },
  command: {
    /** The share of a fight below which a unit withdraws, and how heavily it weighs its own loss. */
    risk: {
      cautious: { share: 500, weight: 1500 },
      prudent: { share: 334, weight: 1000 },
      bold: { share: 0, weight: 500 },
    },
    surveyAvoids: 700,
    threatRadius: { least: 1, most: 6 },
    /** The disorder at which a unit that is not Bold takes cover. */
    shaken: 30,
    screenHysteresis: 2,
    cohesion: 3,
    /** Turns for which a Concentrated Formation waits for stragglers. */
    patience: 3,
    opportunity: { valuable: 75, valuableOdds: 500, anyOdds: 900, quietTurns: 5 },
    /** `fade` is what is left of recent deliveries after a turn; `damping` is how far they count against a shortfall. */
    posting: { reaim: 5, radius: 5, fade: 750, damping: 500 },
    most: { formations: 64, postings: 32, name: 40, weight: 100, requisition: 999, radius: 16 },
  },
} as const;

/** Whether a unit can attack the tile beside it. */
export function canAttack(type: UnitType): boolean {
  return type.range === 0 && !type.helpless;
}
