/** How long a game lasts: an agent plays itself in each cell, one game a seed, and the endings are counted by Track. */
import type { Contest } from "../matches/contest.ts";
import { findName } from "../modules/names.ts";
import { inSession, type Session } from "../session.ts";
import type { Entrant } from "../suite/entrant.ts";
import type { Cell } from "../suite.ts";
import type { RunOptions } from "../threads/long-run.ts";
import { addGame, type Histogram, type Lengths, lengthsOf } from "./lengths.ts";

/** A map or a number of seats in `setup` picks those of the suite's cells that have it, or else is a cell of its own. */
export interface Calibration extends Pick<Contest, "suite" | "seeds" | "key" | "setup" | "role" | "replays"> {
  readonly agent?: Entrant;
  /** In each cell. */
  readonly games?: number;
}

export interface CellLengths extends Cell, Lengths {
  readonly teams?: boolean;
  readonly rules?: string;
  readonly seeds: string;
  readonly provisional: boolean;
  /** The games that were no repeat of another. */
  readonly distinct: number;
  readonly agentErrors: number;
  /** By the game's own word for how it ended, commonest first. */
  readonly tracks: readonly (Lengths & { readonly track: string })[];
}

export interface LengthTable {
  readonly game: string;
  readonly rulesVersion: number;
  readonly agent: string;
  readonly cells: readonly CellLengths[];
}

/** Fewer games in a cell make it provisional. */
export const FULL_CELL = 2000;

export function runCalibrate(calibration: Calibration, options: RunOptions = {}): Promise<LengthTable> {
  const { agent = "default", games = FULL_CELL, setup, ...ground } = calibration;
  return inSession(options, async (session) => {
    const contests = chosenCells(await session.run("listCells", calibration), setup).map(
      ({ map, seats }): Contest => ({
        ...ground,
        agents: [agent, agent],
        setup: { ...setup, seats, map: setup?.map?.text !== undefined || !map ? setup?.map : { name: map } },
        unrotated: true,
      }),
    );
    const [{ game, rulesVersion, names }] = await Promise.all(contests.map((contest) => session.open(contest)));
    session.expect(games * contests.length);
    const cells = await Promise.all(contests.map((contest) => measure(session, contest, games)));
    return { game, rulesVersion, agent: names[0], cells };
  });
}

/** The fresh table, with those cells of the old one that it did not play, if they are of the same rules and agent. */
export function mergeTables(old: LengthTable, fresh: LengthTable): LengthTable {
  if (old.game !== fresh.game || old.rulesVersion !== fresh.rulesVersion || old.agent !== fresh.agent) return fresh;
  const keyOf = ({ map, seats, teams, rules }: CellLengths): string => JSON.stringify([map, seats, teams, rules]);
  return { ...fresh, cells: [...new Map([...old.cells, ...fresh.cells].map((cell) => [keyOf(cell), cell])).values()] };
}

function chosenCells(cells: readonly Cell[], { map, seats }: Contest["setup"] = {}): readonly Cell[] {
  const chosen = cells.filter(
    (cell) => (!map || findName([cell.map ?? ""], map.name)) && (seats === undefined || cell.seats === seats),
  );
  return chosen.length > 0 ? chosen : [{ map: map?.name, seats }];
}

async function measure(session: Session, contest: Contest, games: number): Promise<CellLengths> {
  const all: Histogram = new Map();
  const byTrack = new Map<string, Histogram>();
  const result = await session.series(contest, games, ({ games: [{ turns, reason }] }) => {
    const track = byTrack.get(reason) ?? new Map();
    byTrack.set(reason, track);
    addGame(track, turns);
    addGame(all, turns);
    return false;
  });
  const { map, seats, teams, rules } = contest.setup ?? {};
  return {
    map: map?.name,
    seats,
    teams,
    rules: rules?.name,
    seeds: contest.seeds,
    ...lengthsOf(all),
    provisional: games < FULL_CELL,
    distinct: result.distinctSeeds,
    agentErrors: result.agentErrors,
    tracks: [...byTrack].map(([track, turns]) => ({ track, ...lengthsOf(turns) })).sort((a, b) => b.games - a.games),
  };
}
