/**
 * Whether a row could fail. The agent plays it again without the skill that answers the Antagonist, on the same
 * seeds, and must then score significantly less, or fire a tripwire that is quiet with the skill.
 */
import type { SeedResult } from "../session.ts";
import { specOf } from "../suite/entrant.ts";
import { LEAST_SEEDS, readTripwire, type TripwireResult } from "../tripwires.ts";
import { RISKS } from "./bands.ts";
import { Claim, type Verdict } from "./claim.ts";
import { type Bout, boutOf, type Course, seedsOn } from "./course.ts";
import type { RowPlan } from "./plan.ts";
import { points, type Row } from "./row.ts";
import { type Showing, showingOf } from "./showing.ts";

export interface Tooth {
  readonly antagonist: string;
  readonly skill?: string;
  /** The agent's showing on the same seeds with the skill and without it. Neither is there if no game was needed. */
  readonly with?: Showing;
  readonly without?: Showing;
  /** The row's tripwires, without the skill. */
  readonly tripwires: readonly TripwireResult[];
  readonly verdict: Verdict;
  readonly pass: boolean;
  readonly reason: string;
}

/** A drop must be at least `line`. One as large as `good` is taken for none one time in twenty at most. */
const DROP = { range: [-1, 1], bad: 0, line: 0.01, good: 0.1, falsePass: RISKS.falsePass, falseFail: 0.05 } as const;

/** The course and the bout of the agent without a row's skill; nothing if it has no such skill. */
export async function blunted(course: Course, row: RowPlan): Promise<readonly [Course, Bout] | undefined> {
  if (row.answer === undefined || !course.plan.skills.includes(row.answer)) return undefined;
  const spec = specOf(course.ordeal.agent);
  const agent = { ...spec, name: undefined, without: [...(spec.without ?? []), row.answer] };
  const blunt = { ...course, ordeal: { ...course.ordeal, agent } };
  return [blunt, await boutOf(blunt, row)];
}

export async function tryTooth(
  course: Course,
  bout: Bout,
  [bluntCourse, blunt]: readonly [Course, Bout],
): Promise<Tooth> {
  const { antagonist, answer: skill } = bout.row;
  const most = seedsOn(course, bout.row);
  const own = course.plan.tripwires.filter(({ name }) => bout.row.tripwires.includes(name));
  const read = (of: Course, games: Bout): Promise<TripwireResult[]> =>
    Promise.all(own.map((tripwire) => readTripwire(of, tripwire, [games])));
  const drop = new Claim(DROP);
  let fired: TripwireResult | undefined;
  const [heard, tripwires] = await Promise.all([
    course.docket.follow([bout.contest, blunt.contest], most, ([sharp, dull]) => {
      drop.add(sharp.score - dull.score, sharp.repeat && dull.repeat);
      return !course.fixed && (fired !== undefined || drop.verdict() !== "inconclusive");
    }),
    Promise.all([read(course, bout), read(bluntCourse, blunt)]).then(([quiet, tripwires]) => {
      fired = tripwires.find(({ verdict }, index) => verdict === "fail" && quiet[index].pass);
      return tripwires;
    }),
  ]);
  // How many more seeds were heard before a tripwire was found to have fired depends on the threads.
  const settled = (seeds: SeedResult[]): SeedResult[] => (fired && !course.fixed ? seeds.slice(0, LEAST_SEEDS) : seeds);
  const [sharp, dull] = heard.map((seeds) => showingOf(settled(seeds)));
  const verdict = fired ? "pass" : course.fixed || !drop.holds ? drop.fixedVerdict() : drop.verdict(true);
  const change = `the score ${drop.mean < 0 ? "rises" : "drops"} by ${points(Math.abs(drop.mean))} points`;
  const doubt = {
    pass: "",
    fail: ", and no tripwire fires",
    inconclusive: `, which ${dull.games} games cannot tell from none`,
  };
  const reason = `without ${skill} ${fired ? `${fired.name} fires` : change + doubt[verdict]}`;
  return { antagonist, skill, with: sharp, without: dull, tripwires, verdict, pass: verdict === "pass", reason };
}

/** For a row with no skill to switch off. Where a rule is the answer, it is enough that the trick is really played. */
export function toothWithoutSkill(
  agent: string,
  { antagonist, answer, rule }: RowPlan,
  { games, trickGames }: Row,
): Tooth {
  const byRule = answer === undefined && rule !== undefined;
  const pass = byRule && 2 * trickGames > games;
  const lack =
    answer === undefined ? `${antagonist} names no skill that answers it` : `${agent} has no skill "${answer}"`;
  const reason = byRule ? `a rule answers it (${rule}); the trick was played in ${trickGames} of ${games} games` : lack;
  return { antagonist, skill: answer, tripwires: [], verdict: pass ? "pass" : "fail", pass, reason };
}
