/** `fairfoe calibrate`. */
import { InputError } from "../core/input-error.ts";
import type { Lengths } from "../lab/calibrate/lengths.ts";
import { type CellLengths, FULL_CELL, type LengthTable, mergeTables, runCalibrate } from "../lab/calibrate/run.ts";
import { isFile, readText } from "../lab/files.ts";
import { agentUrl } from "./games.ts";
import { checkOut, writeOut } from "./out-file.ts";
import { count, figure, show, table } from "./output.ts";
import { reported } from "./report.ts";
import { running } from "./running.ts";
import { type GroundFlags, groundOf } from "./searching.ts";

export async function calibrate(game: string, flags: GroundFlags & { agent: string }): Promise<void> {
  const calibration = { ...groundOf(game, flags), agent: agentUrl(flags.agent) };
  checkOut(flags, [".json"]);
  const old = flags.out !== undefined && isFile(flags.out) ? readTable(flags.out) : undefined;
  const fresh = await running(
    flags,
    [flags.agent],
    reported(
      flags,
      (options) => runCalibrate(calibration, options),
      (pages) => (lengths) => pages.calibrationPage(lengths, titleOf),
    ),
  );
  const stored = old ? mergeTables(old, fresh) : fresh;
  const file = writeOut(flags, `${fresh.game}-lengths.json`, () => `${JSON.stringify(stored, undefined, 2)}\n`);
  const provisional = fresh.cells.some((cell) => cell.provisional);
  const errors = fresh.cells.reduce((sum, cell) => sum + cell.agentErrors, 0);
  const kept = stored.cells.length - fresh.cells.length;
  show(flags.json, { ...fresh, provisional, file }, [
    [`${fresh.game}, rules version ${fresh.rulesVersion}: turns that ${fresh.agent} takes against itself`],
    table(
      ["cell and Track", "games", "20th", "median", "80th", "median's 95% interval"],
      fresh.cells.flatMap((cell) => [
        row(titleOf(cell), cell),
        ...cell.tracks.map((each) => row(`  ${each.track}`, each)),
      ]),
    ),
    [
      ...(provisional ? [`Provisional: fewer than ${figure(FULL_CELL)} games a cell.`] : []),
      ...(errors > 0 ? [`The agent failed and passed ${count(errors, "time")}; match says why.`] : []),
      `Saved as ${file}${kept > 0 ? `, with ${count(kept, "earlier cell")}` : ""}`,
    ],
  ]);
}

function readTable(path: string): LengthTable {
  const text = readText(path);
  try {
    const stored = JSON.parse(text);
    if (stored.cells.every((cell: CellLengths) => cell.games > 0)) return stored;
  } catch {
    // Whatever else it is, it is not to be replaced.
  }
  throw new InputError(`${path} is not a table of game lengths: name another file`);
}

function titleOf({ map, seats, teams, rules }: CellLengths): string {
  return [map, seats && count(seats, "seat"), teams && "teams", rules].filter(Boolean).join(", ") || "every game";
}

function row(title: string, { games, p20, median, p80, low, high }: Lengths): (string | number)[] {
  return [title, games, p20, median, p80, `${low}–${high}`];
}
