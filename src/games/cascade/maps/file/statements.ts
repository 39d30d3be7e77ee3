/** The lines of a map file that are not terrain, each read on its own. */
import type { Grid, Tile } from "../../model/grid.ts";
import { NEUTRAL, STANCES } from "../../model/pieces.ts";
import { CITY_SIZES, RULES, UNIT_KINDS, UNITS } from "../../model/table.ts";
import type { Deployment, Settlement } from "../../model/theatre.ts";
import type { Dominion, Schedule } from "../../model/victory.ts";
import { MAP_CLASSES } from "../classes.ts";
import { sidesFault } from "../sides.ts";
import { MAP_LIMITS } from "./legend.ts";
import { fail, type Line, quote } from "./lines.ts";
import { between, oneOf, parseSettings, wordsOf } from "./words.ts";

/** A line whose `text` is what follows the keyword, with single spaces between its words. */
export type Statement = Line;

/** The statements that set the schedule, by keyword. A file has at most one of each. */
export type Clocks = Readonly<Record<"horizon" | "dominion" | "ascendancy" | "greatwork" | "warrants", Statement[]>>;

const USUAL = MAP_CLASSES.duel.schedule;
const seat = between(0, RULES.seats.most - 1);
const turns = between(1, MAP_LIMITS.horizon);
const neutral = { words: ["neutral"] };

export function parseCity(line: Statement, grid: Grid): Settlement {
  const { subject: name, tile, rest } = parsePlace(line, grid, "city Name 3,4");
  if (name.length > MAP_LIMITS.name) fail(line, `a city's name can have at most ${MAP_LIMITS.name} characters`);
  if (/[\p{Cc}\uFFFD]/u.test(name)) fail(line, `the name ${quote(name)} is not readable text; save the file as UTF-8`);
  const given = parseSettings(line, rest, {
    size: { words: CITY_SIZES },
    seat,
    neutral,
    capital: { words: ["capital"] },
    landmark: { words: ["landmark"] },
    industry: between(1, RULES.economy.industry.most),
    integration: between(0, 100),
    build: oneOf(UNIT_KINDS),
    greatwork: between(0, RULES.greatWork.works - 1),
    isolated: { words: ["isolated"] },
  });
  const { size = "town", industry = 1, integration, build, greatwork: sunk } = given;
  const owner = ownerOf(line, given) ?? NEUTRAL;
  if (owner === NEUTRAL && given.capital) fail(line, "a capital needs a seat");
  if (owner === NEUTRAL && build) fail(line, "a neutral city cannot build");
  if (owner === NEUTRAL && integration !== undefined) fail(line, "a neutral city has no integration");
  if (build && UNITS[build].industry > industry) fail(line, `${build} needs industry ${UNITS[build].industry}`);
  if (sunk !== undefined && (owner === NEUTRAL || !given.landmark)) fail(line, "a Great Work needs a seat's landmark");
  if (sunk !== undefined && build) fail(line, "a city with a Great Work builds nothing else");
  const capital = given.capital ? owner : null;
  const city = { tile, name, size, landmark: "landmark" in given, capital, owner, industry };
  const work = { ...(build && { build }), ...(sunk !== undefined && { sunk }) };
  return {
    ...city,
    ...(integration !== undefined && { integration }),
    ...work,
    ...(given.isolated && { isolated: true }),
  };
}

export function parseUnit(line: Statement, grid: Grid): Deployment {
  const { subject, tile, rest } = parsePlace(line, grid, "unit infantry 3,4 seat 0");
  const kind = oneOf(UNIT_KINDS)(line, "a unit's kind", subject.toLowerCase());
  const given = parseSettings(line, rest, {
    seat,
    neutral,
    strength: between(1, 100),
    disorder: between(0, 100),
    works: between(0, RULES.works),
    unsupplied: between(0, RULES.supply.cutOffAfter),
    stance: oneOf(STANCES),
    fixed: { words: ["fixed"] },
    known: { words: ["known"] },
  });
  const { seat: _seat, neutral: _neutral, fixed, known, ...state } = given;
  const owner = ownerOf(line, given) ?? fail(line, "a unit needs an owner: add seat 0, say, or neutral");
  const { helpless } = UNITS[kind];
  if (fixed && kind !== "depot") fail(line, "only a depot can be fixed");
  if (helpless && state.works) fail(line, `a ${kind} digs no works${kind === "depot" ? "; write fixed" : ""}`);
  if (owner === NEUTRAL && helpless) fail(line, `a ${kind} cannot garrison a neutral city`);
  if (owner === NEUTRAL && state.unsupplied) fail(line, "a neutral unit needs no supply");
  return { kind, owner, tile, ...state, ...(fixed && { works: 1 }), ...(known && { known: true }) };
}

function ownerOf(line: Line, given: { seat?: number; neutral?: string }): number | undefined {
  if (given.neutral && given.seat !== undefined) fail(line, "what belongs to a seat cannot be neutral too");
  return given.neutral ? NEUTRAL : given.seat;
}

/** Splits a statement at its column and row. */
function parsePlace(line: Statement, grid: Grid, example: string): { subject: string; tile: Tile; rest: string } {
  const match = /^(.+?) (-?\d+) ?, ?(-?\d+)(?: |$)(.*)/.exec(line.text);
  if (!match) fail(line, `expected a name and then a column and row, as in: ${example}`);
  return { subject: match[1], tile: tileAt(line, grid, Number(match[2]), Number(match[3])), rest: match[4] };
}

export function tileAt(line: Line, grid: Grid, x: number, y: number): Tile {
  if (x < 0 || y < 0 || x >= grid.width || y >= grid.height) {
    fail(line, `${x},${y} is off the map, which runs from 0,0 to ${grid.width - 1},${grid.height - 1}`);
  }
  return y * grid.width + x;
}

export function parseSides(line: Statement): number[] {
  const sides = wordsOf(line.text.replaceAll(",", " ")).map((word) => seat(line, "a side", word));
  const fault = sidesFault(sides);
  return fault ? fail(line, fault) : sides;
}

/** Left out, the Horizon is a duel's, and a Track is in play if the map has the Landmarks for it. */
export function parseSchedule(said: Clocks, landmarks: number): Schedule {
  const [line] = said.horizon;
  const horizon = line ? turns(line, "horizon", line.text || undefined) : USUAL.horizon;
  const isOn = (keyword: keyof Clocks, usually: boolean): boolean => {
    const [line] = said[keyword];
    return line ? oneOf(["on", "off"])(line, keyword, line.text.toLowerCase() || "on") === "on" : usually;
  };
  return {
    horizon,
    dominion: parseDominion(said.dominion.at(0), horizon),
    ascendancy: isOn("ascendancy", landmarks >= RULES.ascendancy.lit),
    greatWork: isOn("greatwork", landmarks > 0),
    warrants: isOn("warrants", true),
  };
}

/** Whatever is left out is as on a duel map, with the Ebb starting a third of the way to the Horizon. */
function parseDominion(line: Statement | undefined, horizon: number): Dominion | null {
  if (line?.text.toLowerCase() === "off") return null;
  const settings = {
    on: { words: ["on"] },
    share: between(RULES.ebbFloor, 1000),
    ebb: between(0, horizon),
    vigil: turns,
  };
  const {
    share = USUAL.dominion.share,
    ebb = Math.floor(horizon / 3),
    vigil = Math.min(horizon, USUAL.dominion.vigil),
  } = line ? parseSettings(line, line.text, settings) : {};
  return { share, ebbFrom: ebb, vigil };
}
