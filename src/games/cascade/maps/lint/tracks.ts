/** Tracks that are in play and that nobody could win, however the game went. */
import { RULES } from "../../model/table.ts";
import { greatWorkRate, type Schedule } from "../../model/victory.ts";
import { type Finding, note, turns, warning } from "./finding.ts";

/** What is public of a map before it is played. */
export interface Outline {
  readonly schedule: Schedule;
  readonly landmarks: number;
  /** What all its cities together make in a turn, at the least. */
  readonly works: number;
}

/** Each Track that can end a game early, and why it cannot be won, if there is a reason. */
const TRACKS = [
  { track: "dominion", name: "Dominion", obstacle: dominionObstacle },
  { track: "ascendancy", name: "Ascendancy", obstacle: ascendancyObstacle },
  { track: "greatWork", name: "The Great Work", obstacle: greatWorkObstacle },
] as const;

export function unreachableTracks(outline: Outline): Finding[] {
  const { schedule } = outline;
  const findings = TRACKS.flatMap(({ track, name, obstacle }) => {
    const reason = schedule[track] && obstacle(outline);
    return reason ? [warning("unreachable", `${name} cannot be won: ${reason}.`)] : [];
  });
  const { every, hold } = RULES.warrant;
  if (schedule.warrants && every + hold > schedule.horizon)
    findings.push(note("unreachable", `No Warrant will be posted: the first needs a game of ${turns(every + hold)}.`));
  return findings;
}

export function canEndEarly(outline: Outline): boolean {
  return TRACKS.some(({ track, obstacle }) => outline.schedule[track] && !obstacle(outline));
}

function dominionObstacle({ schedule: { dominion, horizon } }: Outline): string | undefined {
  return dominion && dominion.vigil > horizon
    ? `its Vigil of ${turns(dominion.vigil)} is longer than the game's ${horizon}`
    : undefined;
}

function ascendancyObstacle({ schedule: { horizon }, landmarks }: Outline): string | undefined {
  const { every, lit, points } = RULES.ascendancy;
  if (landmarks === 0) return "the map has no Landmark to light";
  const most = Math.min(lit, landmarks) * Math.floor(horizon / every);
  if (most >= points) return undefined;
  const few = landmarks < lit ? "so few Landmarks and " : "";
  return `it takes ${points} points, and with ${few}a Tally every ${turns(every)} only ${most} can be had by turn ${horizon}`;
}

function greatWorkObstacle({ schedule, landmarks, works }: Outline): string | undefined {
  const [{ horizon }, price] = [schedule, RULES.greatWork.works];
  if (landmarks === 0) return "the map has no Landmark to build it at";
  const least = Math.ceil(price / greatWorkRate(schedule));
  if (least > horizon) return `it takes at least ${turns(least)} to build, and the game has ${horizon}`;
  const made = RULES.economy.works + works * horizon;
  return made < price
    ? `it costs ${price} Works, and all the cities together make ${made} by turn ${horizon}`
    : undefined;
}
