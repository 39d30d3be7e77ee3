/** The lines of a map file that start a game in mid-course: the turn, what each seat has, and the coming Tallies. */
import type { Grid } from "../../model/grid.ts";
import { RULES } from "../../model/table.ts";
import type { Footing, Settlement, Theatre } from "../../model/theatre.ts";
import type { Schedule, Tally } from "../../model/victory.ts";
import { fail, type Line } from "./lines.ts";
import { placeOf } from "./position.ts";
import { type Statement, tileAt } from "./statements.ts";
import { between, parseSettings } from "./words.ts";

type Situation = Pick<Theatre, "turn" | "footings" | "tallies">;

interface Position {
  readonly grid: Grid;
  readonly sides: readonly number[];
  readonly cities: ReadonlyMap<Line, Settlement>;
  readonly schedule: Schedule;
}

const MOST_SAVED = 1_000_000;
const MOST_TENURE = 500_000_000;

/** What the file does not say is left out. */
export function parseSituation(said: Record<"turn" | "seat" | "tally", Statement[]>, position: Position): Situation {
  const [line] = said.turn;
  const turn = line && between(1, position.schedule.horizon)(line, "turn", line.text || undefined);
  const footings = distinct(said.seat, "seat", (line) => parseFooting(line, position));
  const tallies = distinct(said.tally, "turn", (line) => parseTally(line, position, turn ?? 1));
  checkGreatWorks(position);
  return { ...(turn && { turn }), ...(footings.length > 0 && { footings }), ...(tallies.length > 0 && { tallies }) };
}

function distinct<T>(lines: readonly Statement[], key: keyof T & string, parse: (line: Statement) => T): T[] {
  const parsed = lines.map(parse);
  const again = parsed.findIndex((item, index) => parsed.findIndex((other) => other[key] === item[key]) < index);
  return again < 0 ? parsed : fail(lines[again], `${key} ${parsed[again][key]} is given twice`);
}

function parseFooting(line: Statement, { sides, schedule }: Position): Footing {
  const [first, ...rest] = line.text.split(" ");
  const seat = between(0, sides.length - 1)(line, "seat", first || undefined);
  const { explored, ...figures } = parseSettings(line, rest.join(" "), {
    works: between(0, MOST_SAVED),
    manpower: between(0, MOST_SAVED),
    tenure: between(0, MOST_TENURE),
    vigil: between(0, (schedule.dominion?.vigil ?? 1) - 1),
    led: between(0, schedule.horizon),
    ascendancy: between(0, schedule.horizon),
    explored: { words: ["explored"] },
  });
  return { seat, ...figures, ...(explored && { explored: true }) };
}

function parseTally(line: Statement, { grid, cities, schedule }: Position, first: number): Tally {
  const { every, ahead, lit: most } = RULES.ascendancy;
  if (!schedule.ascendancy) fail(line, "a tally needs ascendancy to be on");
  const [when, ...places] = line.text.replace(/ ?, ?/g, ",").split(" ");
  const turn = between(first, Math.min(schedule.horizon, first + ahead))(line, "a tally's turn", when || undefined);
  if (turn % every !== 0) fail(line, `a tally falls on every ${every}th turn, and not on turn ${turn}`);
  const lit = new Set(
    places.map((place) => {
      const [, x, y] = /^(\d+),(\d+)$/.exec(place) ?? fail(line, "expected columns and rows, as in: tally 12 3,4 9,2");
      const tile = tileAt(line, grid, Number(x), Number(y));
      const isLandmark = [...cities.values()].some((city) => city.tile === tile && city.landmark);
      return isLandmark ? tile : fail(line, `there is no landmark at ${placeOf(grid, tile)}`);
    }),
  );
  if (lit.size === 0 || lit.size > most) fail(line, `a tally lights from 1 to ${most} landmarks`);
  return { turn, lit: [...lit].sort((a, b) => a - b) };
}

function checkGreatWorks({ sides, cities, schedule }: Position): void {
  const building = new Set<number>();
  for (const [line, { owner, sunk }] of cities) {
    if (sunk === undefined) continue;
    if (!schedule.greatWork) fail(line, "a Great Work needs greatwork to be on");
    if (building.has(sides[owner])) fail(line, "a side can have only one Great Work");
    building.add(sides[owner]);
  }
}
