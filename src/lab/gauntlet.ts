/** The gauntlet: an agent against every Antagonist, with the tripwires on its behaviour. */
import { together, type Verdict } from "./gauntlet/claim.ts";
import { type Bout, boutOf, type Course, type GateOptions, openCourse } from "./gauntlet/course.ts";
import { Docket } from "./gauntlet/docket.ts";
import type { Ordeal } from "./gauntlet/plan.ts";
import { playRow, type Row } from "./gauntlet/row.ts";
import { total } from "./gauntlet/showing.ts";
import { blunted, type Tooth, toothWithoutSkill, tryTooth } from "./gauntlet/teeth.ts";
import { FULL_GAMES } from "./matches/result.ts";
import { inSession, type Session } from "./session.ts";
import type { RunOptions } from "./threads/long-run.ts";
import { describeTripwire, readTripwire, type TripwireResult } from "./tripwires.ts";

export interface GauntletOptions extends GateOptions {
  /** Also requires each row to depend on the skill that answers it. */
  readonly teeth?: boolean;
}

export interface GauntletResult {
  readonly game: string;
  readonly agent: string;
  readonly rows: readonly Row[];
  readonly tripwires: readonly TripwireResult[];
  readonly teeth?: readonly Tooth[];
  readonly verdict: Verdict;
  readonly pass: boolean;
  /** The most games that a row could have, and whether each had them all. */
  readonly cap: number;
  readonly fixed: boolean;
  /** Whether the scores are unfit to publish: the run could stop early, or was of fewer than 1,000 games a row. */
  readonly provisional: boolean;
  /** The agent's, in its games against the Antagonists. */
  readonly agentErrors: number;
}

export function runGauntlet(ordeal: Ordeal, options: GauntletOptions & RunOptions = {}): Promise<GauntletResult> {
  return inSession(options, (session) => gauntletIn(session, ordeal, options));
}

export async function gauntletIn(
  session: Session,
  ordeal: Ordeal,
  options: GauntletOptions = {},
): Promise<GauntletResult> {
  const course = await openCourse(new Docket(session), ordeal, options);
  return gauntlet(course, await boutsOf(course), options.teeth);
}

export function boutsOf(course: Course): Promise<Bout[]> {
  return Promise.all(course.plan.rows.map((row) => boutOf(course, row)));
}

export async function gauntlet(course: Course, bouts: readonly Bout[], withTeeth = false): Promise<GauntletResult> {
  const { plan, games: cap, fixed, ordeal } = course;
  const blunts = await Promise.all(withTeeth ? plan.rows.map((row) => blunted(course, row)) : []);
  // Every question is put before any game is played, so that no series stops while one may still want it.
  const played = bouts.map((bout) => playRow(course, bout));
  const seeds = played.map((row) => row.then(([, heard]) => heard));
  const [rows, tripwires, teeth] = await Promise.all([
    Promise.all(played.map((row) => row.then(([result]) => result))),
    Promise.all(plan.tripwires.map((tripwire) => readTripwire(course, tripwire, bouts, seeds))),
    Promise.all(
      blunts.map(async (blunt, index) =>
        blunt
          ? tryTooth(course, bouts[index], blunt)
          : toothWithoutSkill(plan.agent, plan.rows[index], (await played[index])[0]),
      ),
    ),
    Promise.all(seeds),
  ]);
  // Tripwires alone are no gauntlet, unless they alone were asked for.
  const empty = rows.length === 0 && (!ordeal.only || withTeeth);
  const verdict = empty ? "fail" : together([...rows, ...tripwires, ...teeth].map((part) => part.verdict));
  return {
    game: plan.game,
    agent: plan.agent,
    rows,
    tripwires,
    teeth: withTeeth ? teeth : undefined,
    verdict,
    pass: verdict === "pass",
    cap,
    fixed,
    provisional: !fixed || cap < FULL_GAMES,
    agentErrors: total(rows, (row) => row.agentErrors),
  };
}

/** Why it did not pass, a line for each part that did not, failures first. */
export function objectionsTo({ rows, tripwires, teeth = [], pass }: GauntletResult): string[] {
  const parts = [
    ...rows.map(({ antagonist, verdict, reason }) => ({ verdict, line: `${antagonist}: ${reason}` })),
    ...tripwires.map((tripwire) => ({ verdict: tripwire.verdict, line: describeTripwire(tripwire) })),
    ...teeth.map(({ antagonist, verdict, reason }) => ({ verdict, line: `${antagonist}'s teeth: ${reason}` })),
  ];
  const lines = ["fail", "inconclusive"].flatMap((kind) =>
    parts.flatMap(({ verdict, line }) => (verdict === kind ? line : [])),
  );
  const empty = "there is no Antagonist to face; a suite that leaves out `antagonists` gets the generic ones";
  return pass || rows.length > 0 || lines.length > 0 ? lines : [empty];
}
