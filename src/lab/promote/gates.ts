/** The four gates between a candidate and the incumbent's place. Each compares the two on the same seeds. */
import { marginOf, RISKS } from "../gauntlet/bands.ts";
import { Claim, type Path, together, type Verdict } from "../gauntlet/claim.ts";
import { type Course, contestOf, seedsOn, twinOf } from "../gauntlet/course.ts";
import { points, type Row } from "../gauntlet/row.ts";
import { type Showing, showingOf } from "../gauntlet/showing.ts";
import { describeTripwire, excessOf, type TripwireResult } from "../tripwires.ts";

export interface Gate {
  readonly name: "incumbent" | "antagonists" | "league" | "tripwires";
  readonly verdict: Verdict;
  readonly pass: boolean;
  readonly reason: string;
}

export interface Challenge extends Showing {
  /** The score of an equal: par, or with unequal roles the incumbent's own score against the same opponent. */
  readonly reference: number;
  /** Against the candidate's being no better. */
  readonly p: number;
  readonly path: Path;
}

export interface LeagueRow {
  readonly member: string;
  readonly candidate: Showing;
  readonly incumbent: Showing;
  /** The candidate's score less the incumbent's, with its 95% interval. */
  readonly gap: number;
  readonly interval: readonly [number, number];
  readonly verdict: Verdict;
  readonly pass: boolean;
}

/** Above par: 55% between two. */
const LEAD = 0.05;
const SIGNIFICANCE = 0.05;
/** A lead stops the games early only at this p-value. At 5%, a lucky start would promote a copy of the incumbent. */
const CLEAR = 0.001;
/** The largest regression against a league member that a small run may miss. */
const LEAGUE_BAND = 0.15;
/** One-sided significance at 5%, in half-widths of a 95% interval. */
const ONE_SIDED = 1.645 / 1.96;

function gateOf(name: Gate["name"], verdict: Verdict, reason: string): Gate {
  return { name, verdict, pass: verdict === "pass", reason };
}

/** With unequal roles, both play the same role against the incumbent, or a plain agent if it cannot take the other. */
export async function challenge(candidate: Course, incumbent: Course): Promise<[Gate, Challenge]> {
  const { ground } = incumbent.plan;
  const { par } = ground;
  const rival = twinOf(incumbent);
  const contests = (par === undefined ? [candidate, incumbent] : [candidate]).map((side) => contestOf(side, rival));
  const range = par === undefined ? ([-1, 1] as const) : ([-par, 1 - par] as const);
  const lead = new Claim({ range, bad: 0, line: LEAD, good: LEAD, falsePass: SIGNIFICANCE, falseFail: SIGNIFICANCE });
  const [seeds, others] = await candidate.docket.follow(contests, seedsOn(candidate, ground), ([own, other]) => {
    lead.add(own.score - (par ?? other.score), own.repeat && (other?.repeat ?? true));
    return !candidate.fixed && (lead.verdict() === "fail" || lead.isExact() || (lead.holds && lead.p < CLEAR));
  });
  const showing = showingOf(seeds);
  const reference = par ?? showingOf(others).score;
  const p = Math.min(1, lead.p);
  const verdict = !lead.holds ? "fail" : p < SIGNIFICANCE ? "pass" : "inconclusive";
  const scored = `scores ${points(showing.score)}% in ${showing.games} games, and needs ${points(reference + LEAD)}%`;
  const chance = p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`;
  const evidence = lead.isExact(true) ? "every seed went the same way, and one seed is not significant" : chance;
  const reason = lead.holds ? `${scored}; ${evidence}` : scored;
  return [gateOf("incumbent", verdict, reason), { ...showing, reference, p, path: lead.path }];
}

export function antagonistsGate(rows: readonly Row[]): Gate {
  const verdict = together(rows.map((row) => row.verdict));
  const faults = rows.filter((row) => row.verdict === verdict).map((row) => `${row.antagonist}: ${row.reason}`);
  const reason = verdict === "pass" ? "none is beyond its band" : faults.join("; ") || "there is no Antagonist to face";
  return gateOf("antagonists", verdict, reason);
}

/** The gate fails on a regression that is significant across all the members. A row stops once a large one is ruled out. */
export async function league(candidate: Course, incumbent: Course): Promise<[Gate, LeagueRow[]]> {
  const { league: members, ground } = candidate.plan;
  const most = seedsOn(candidate, ground);
  const margin = marginOf(LEAGUE_BAND, most);
  const risks = { falsePass: RISKS.falsePass, falseFail: SIGNIFICANCE / members.length };
  const rows = await Promise.all(
    members.map(async ({ name, entrant }): Promise<LeagueRow> => {
      const held = new Claim({ range: [-1, 1], bad: -margin, line: -margin / 2, good: 0, ...risks });
      const contests = [contestOf(candidate, entrant), contestOf(incumbent, entrant)];
      const heard = await candidate.docket.follow(contests, most, ([own, other]) => {
        held.add(own.score - other.score, own.repeat && other.repeat);
        return !candidate.fixed && held.verdict() !== "inconclusive";
      });
      const pass = held.verdict(true) !== "fail";
      const [own, other] = heard.map(showingOf);
      const { mean: gap, interval } = held;
      return { member: name, candidate: own, incumbent: other, gap, interval, verdict: pass ? "pass" : "fail", pass };
    }),
  );
  const worse = rows
    .filter(({ pass }) => !pass)
    .map(({ member, gap }) => `${points(-gap)} points worse against ${member}`);
  const none = rows.length > 0 ? "no significant regression" : "the suite has no league";
  return [gateOf("league", worse.length > 0 ? "fail" : "pass", worse.join("; ") || none), rows];
}

/** `before` has the incumbent's reading of each tripwire that the candidate fires. */
export function tripwiresGate(after: readonly TripwireResult[], before: readonly TripwireResult[]): Gate {
  const faults = after.flatMap((now): { verdict: Verdict; reason: string }[] => {
    const { name, verdict } = now;
    if (verdict === "pass") return [];
    if (verdict === "inconclusive") return [{ verdict, reason: describeTripwire(now) }];
    const then = before.find((tripwire) => tripwire.name === name);
    if (then?.verdict !== "fail") return [{ verdict, reason: `${name} fires, and did not before` }];
    const worse = excessOf(now) - excessOf(then) > ONE_SIDED * Math.hypot(halfWidth(now), halfWidth(then));
    return worse ? [{ verdict, reason: `${name} is significantly farther beyond its limit` }] : [];
  });
  const sound = after.length === 0 ? "the suite has no tripwires" : "no regression";
  const still = before.length > 0 ? `, though both agents fire ${before.map(({ name }) => name).join(", ")}` : "";
  const verdict = together(["pass", ...faults.map((fault) => fault.verdict)]);
  return gateOf("tripwires", verdict, faults.map(({ reason }) => reason).join("; ") || sound + still);
}

function halfWidth({ interval: [low, high] = [0, 0] }: TripwireResult): number {
  return (high - low) / 2;
}
