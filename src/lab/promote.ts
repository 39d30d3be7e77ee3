/** Promotion: whether a candidate should replace the incumbent. Beating it is one gate of four, since self-play hides shared holes. */
import { together, type Verdict } from "./gauntlet/claim.ts";
import { boutOf, type Course, type GateOptions, openCourse } from "./gauntlet/course.ts";
import { Docket } from "./gauntlet/docket.ts";
import type { Ordeal } from "./gauntlet/plan.ts";
import { boutsOf, type GauntletResult, gauntlet } from "./gauntlet.ts";
import {
  antagonistsGate,
  type Challenge,
  challenge,
  type Gate,
  type LeagueRow,
  league,
  tripwiresGate,
} from "./promote/gates.ts";
import { inSession, type Session } from "./session.ts";
import type { Entrant } from "./suite/entrant.ts";
import type { RunOptions } from "./threads/long-run.ts";
import { readTripwire, type TripwireResult } from "./tripwires.ts";

/** `agent` is the candidate. */
export interface Candidacy extends Omit<Ordeal, "only"> {
  readonly incumbent: Entrant;
}

export interface PromotionResult {
  readonly game: string;
  /** The candidate's name, then the incumbent's. */
  readonly agents: readonly [string, string];
  readonly gates: readonly Gate[];
  readonly verdict: Verdict;
  readonly pass: boolean;
  readonly challenge: Challenge;
  /** The candidate's. */
  readonly gauntlet: GauntletResult;
  readonly league: readonly LeagueRow[];
  /** The incumbent's reading of each tripwire that the candidate fires. */
  readonly incumbentTripwires: readonly TripwireResult[];
}

export function runPromotion(candidacy: Candidacy, options: GateOptions & RunOptions = {}): Promise<PromotionResult> {
  return inSession(options, (session) => promotionIn(session, candidacy, options));
}

export async function promotionIn(
  session: Session,
  candidacy: Candidacy,
  options: GateOptions = {},
): Promise<PromotionResult> {
  const { incumbent: agent, ...ordeal } = candidacy;
  const docket = new Docket(session);
  const candidate = await openCourse(docket, ordeal, options);
  const incumbent = await openCourse(docket, { ...ordeal, agent }, options);
  const bouts = await boutsOf(candidate);
  const [[first, challenged], result, [third, rows]] = await Promise.all([
    challenge(candidate, incumbent),
    gauntlet(candidate, bouts),
    league(candidate, incumbent),
  ]);
  const before = await readFired(incumbent, result.tripwires);
  const gates = [first, antagonistsGate(result.rows), third, tripwiresGate(result.tripwires, before)];
  const verdict = together(gates.map((gate) => gate.verdict));
  return {
    game: result.game,
    agents: [candidate.plan.agent, incumbent.plan.agent],
    gates,
    verdict,
    pass: verdict === "pass",
    challenge: challenged,
    gauntlet: result,
    league: rows,
    incumbentTripwires: before,
  };
}

/** A tripwire that the candidate keeps quiet cannot have regressed, so the incumbent plays only for the others. */
async function readFired(incumbent: Course, after: readonly TripwireResult[]): Promise<TripwireResult[]> {
  const fired = after.flatMap(({ name, verdict }) => (verdict === "fail" ? name : []));
  const { rows, tripwires } = incumbent.plan;
  const needed = rows.filter((row) => row.tripwires.some((name) => fired.includes(name)));
  const bouts = await Promise.all(needed.map((row) => boutOf(incumbent, row)));
  return Promise.all(
    tripwires.filter(({ name }) => fired.includes(name)).map((tripwire) => readTripwire(incumbent, tripwire, bouts)),
  );
}
