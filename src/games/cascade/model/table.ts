/** Every number in Cascade's rules. Ratios are per mille. */

export const UNIT_KINDS = ["scout", "militia", "infantry", "antitank", "armour", "battery"] as const;
export type UnitKind = (typeof UNIT_KINDS)[number];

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
  /** How far it bombards and supports. A unit with a range never attacks or reacts. */
  readonly range: number;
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
  const usual = { industry: 1, initiative: INITIATIVE.infantry, sight: 2, line: true, armoured: false, range: 0 };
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

// biome-ignore format: a table reads best in columns
export const UNITS: Readonly<Record<UnitKind, UnitType>> = {
  //                                     Works, Manpower | move | attack | defence | toughness
  scout:    row("scout",    "Scout",     [12, 5],   5, [50, 20],     [200, 150],   60, { initiative: INITIATIVE.recon, sight: 4, line: false }),
  militia:  row("militia",  "Militia",   [24, 10],  1, [120, 60],    [350, 300],   80),
  infantry: row("infantry", "Infantry",  [40, 20],  2, [500, 300],   [500, 500],   100),
  antitank: row("antitank", "Anti-tank", [50, 15],  2, [250, 900],   [400, 2400],  100),
  armour:   row("armour",   "Armour",    [100, 15], 4, [1400, 1000], [1000, 1000], 160, { initiative: INITIATIVE.armour, industry: 2, armoured: true }),
  battery:  row("battery",  "Battery",   [90, 15],  2, [500, 300],   [150, 150],   60, { initiative: INITIATIVE.guns, range: 3 }),
};

export const CITY_SIZES = ["town", "city", "metropolis"] as const;
export type CitySize = (typeof CITY_SIZES)[number];

/** What a city makes each turn at Industry 1. */
export const CITY_YIELD: Readonly<Record<CitySize, { readonly works: number; readonly manpower: number }>> = {
  town: { works: 6, manpower: 2 },
  city: { works: 12, manpower: 4 },
  metropolis: { works: 24, manpower: 8 },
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
  typical: { strength: 85, disorder: 0, works: 1 },
  clash: {
    support: 400,
    supporters: 3,
    stackmate: 100,
    worksCover: 200,
    closeCountry: 500,
    /** The weight of a reaction's fire, against that of the unit's own attack. */
    reaction: 250,
    withdrawalDisorder: 15,
    resolve: { base: 400, strength: 4, disorder: 7, works: 100 },
  },
  works: 2,
  /** A Battery at full strength adds `disorder` ± `spread` to a stack; the best-placed unit loses `harm` / toughness. */
  bombard: { disorder: 26, spread: 1, harm: 300 },
  recovery: { field: { strength: 4, disorder: 10 }, city: { strength: 8, disorder: 45 } },
  economy: { works: 0, manpower: 100, buildRate: 20, industryBonus: 100 },
  standing: { city: 100, landmark: 150, capital: 200 },
  /** The share that Dominion asks for once the Ebb has run out. */
  ebbFloor: 501,
} as const;
