/**
 * Reading a map file. It has no sections: a line that starts with a keyword is a statement, and any other is the
 * next row of terrain, so a map can be indented inside another file and its lines can come in any order.
 */
import { accept, type Checked, refuse } from "../../../../core/game.ts";
import { InputError } from "../../../../core/input-error.ts";
import { RULES } from "../../model/table.ts";
import type { Theatre } from "../../model/theatre.ts";
import { MAP_LIMITS } from "./legend.ts";
import { fail, type Line, linesOf, quote } from "./lines.ts";
import { checkPosition } from "./position.ts";
import { parseRows } from "./rows.ts";
import { parseSituation } from "./situation.ts";
import { parseCity, parseSchedule, parseSides, parseUnit, type Statement } from "./statements.ts";

/** How many of each statement a file may have. */
const MOST = {
  city: MAP_LIMITS.cities,
  unit: MAP_LIMITS.units,
  sides: 1,
  horizon: 1,
  dominion: 1,
  ascendancy: 1,
  greatwork: 1,
  warrants: 1,
  turn: 1,
  seat: RULES.seats.most,
  tally: RULES.ascendancy.ahead / RULES.ascendancy.every + 1,
};
type Keyword = keyof typeof MOST;
const KEYWORDS = Object.keys(MOST) as Keyword[];
const LONGEST_STATEMENT = 200;

/** `teams` takes the place of the file's own sides, and must have as many seats. */
export function parseMap(text: string, teams?: readonly number[]): Checked<Theatre> {
  if (text.length > MAP_LIMITS.characters) return refuse(`a map can have at most ${MAP_LIMITS.characters} characters`);
  if (text.includes("\0")) return refuse("the map is not plain text; save it as UTF-8");
  try {
    return accept(theatreIn(linesOf(text), teams));
  } catch (error) {
    if (error instanceof InputError) return refuse(error.message);
    throw error;
  }
}

/** Throws an InputError that names a line. Units keep the order of their lines. */
export function theatreIn(lines: readonly Line[], teams?: readonly number[]): Theatre {
  const { rows, ...said } = sortLines(lines);
  const { grid, ground } = parseRows(rows);
  const cities = new Map(said.city.map((line) => [line, parseCity(line, grid)]));
  const units = new Map(said.unit.map((line) => [line, parseUnit(line, grid)]));
  const schedule = parseSchedule(said, [...cities.values()].filter(({ landmark }) => landmark).length);

  const sidesLine = said.sides.at(0);
  const seats = [...cities.values(), ...units.values()].reduce<number>(
    (count, { owner }) => Math.max(count, owner + 1),
    RULES.seats.least,
  );
  const own = sidesLine ? parseSides(sidesLine) : Array.from({ length: seats }, (_, seat) => seat);
  if (teams && teams.length !== own.length)
    throw new InputError(`the map has ${own.length} seats, not ${teams.length}`);
  const sides = teams ?? own;

  checkPosition({ grid, ground, rows, sides, sidesLine, cities, units });
  const situation = parseSituation(said, { grid, sides, cities, schedule });
  const { width, height } = grid;
  const inMapOrder = [...cities.values()].sort((a, b) => a.tile - b.tile);
  return { width, height, sides, ground, cities: inMapOrder, units: [...units.values()], schedule, ...situation };
}

function sortLines(lines: readonly Line[]): Record<Keyword, Statement[]> & { rows: Line[] } {
  const sorted = Object.fromEntries(["rows", ...KEYWORDS].map((name) => [name, [] as Line[]])) as ReturnType<
    typeof sortLines
  >;
  for (const line of lines) {
    const [first] = /^great[\s-]+work(?!\S)/i.exec(line.text) ?? line.text.split(/\s/, 1);
    const keyword = KEYWORDS.find((word) => word === first.toLowerCase().replace(/[\s-]/g, ""));
    if (!keyword) {
      if (/^[a-z]{3}/i.test(first) && /\d|\s(on|off)$/i.test(line.text)) {
        fail(line, `unknown statement ${quote(first)} (expected ${KEYWORDS.join(", ")}, or # for a comment)`);
      }
      sorted.rows.push(line);
      continue;
    }
    const text = line.text.slice(first.length).replace(/\s+/g, " ").trim();
    if (text.length > LONGEST_STATEMENT) fail(line, `a statement can have at most ${LONGEST_STATEMENT} characters`);
    if (sorted[keyword].push({ ...line, text }) > MOST[keyword]) {
      fail(
        line,
        MOST[keyword] === 1 ? `${keyword} is given twice` : `a map can have at most ${MOST[keyword]} ${keyword} lines`,
      );
    }
  }
  return sorted;
}
