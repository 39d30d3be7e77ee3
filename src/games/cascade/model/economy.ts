/** What a city makes, needs and can build. */

import { type Board, stackAt, unitsOf } from "./board.ts";
import type { City } from "./pieces.ts";
import { type Build, CITY_TABLE, RULES, UNITS, type UnitKind } from "./table.ts";
import { greatWorkRate, type Schedule } from "./victory.ts";

export interface Price {
  readonly works: number;
  readonly manpower: number;
}

export function isUnitKind(build: Build): build is UnitKind {
  return build in UNITS;
}

export function isIntegrated(city: City): boolean {
  return city.integration === 100;
}

/** The Manpower that a city's Population would give each turn, before Industry and Integration. */
export function manpowerOf(city: City): number {
  return Math.max(0, CITY_TABLE[city.size].manpower - city.levies);
}

export function populationOf(city: City): number {
  return manpowerOf(city) * RULES.economy.levy.population;
}

export function incomeOf(city: City): Price {
  const { industryBonus, occupiedYield, expansion } = RULES.economy;
  const settled = occupiedYield + Math.floor(((1000 - occupiedYield) * city.integration) / 100);
  const rate = (1000 + industryBonus * (city.industry - 1)) * settled;
  const works = CITY_TABLE[city.size].works + expansion.yield * city.expansions;
  return { works: Math.floor((works * rate) / 1_000_000), manpower: Math.floor((manpowerOf(city) * rate) / 1_000_000) };
}

/** The most Works that a city can put into its build in one turn. */
export function buildRate(city: City, schedule: Schedule): number {
  return city.build === "greatWork" ? greatWorkRate(schedule) : RULES.economy.buildRate * city.industry;
}

/** What a city would pay if it began a build now. A Cadre is dearer for each that its owner has or has begun. */
export function priceOf(board: Board, city: City, build: Build): Price {
  if (build === "cadre") {
    let cadres = unitsOf(board).filter(({ owner, type }) => owner === city.owner && type === UNITS.cadre).length;
    for (const other of board.cities.values()) {
      if (other.owner === city.owner && other.tile !== city.tile && other.build === "cadre" && other.progress > 0)
        cadres++;
    }
    const { works, manpower } = RULES.cadre;
    const rank = Math.min(cadres, works.length - 1);
    return { works: works[rank], manpower: manpower[rank] };
  }
  if (isUnitKind(build)) return UNITS[build];
  const { industry, expansion } = RULES.economy;
  return {
    works: { industry: industry.works, expansion: expansion.works, greatWork: RULES.greatWork.works }[build],
    manpower: 0,
  };
}

export function garrisonNeeded(city: City): number {
  return isIntegrated(city) ? 0 : CITY_TABLE[city.size].garrison;
}

export function garrisonAt(board: Board, city: City): number {
  return stackAt(board, city.tile).reduce((points, { type }) => points + type.garrison, 0);
}

/** The garrison points that a city lacks. Each adds to its Unrest every turn. */
export function garrisonShort(board: Board, city: City): number {
  const needed = garrisonNeeded(city);
  return needed === 0 ? 0 : Math.max(0, needed - garrisonAt(board, city));
}

/** The Works that razing a city brings in. */
export function lootOf(city: City): number {
  return CITY_TABLE[city.size].works * RULES.economy.lootTurns;
}
