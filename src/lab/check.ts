/**
 * The check for a game's CI: the conformance test, the audit, the gauntlet and a hunt, within a time limit. A cheap game
 * gets more games, and so a stricter test, than a dear one; one too dear to decide in the time is inconclusive.
 */
import { resolve } from "node:path";
import type { AuditReport } from "./audit.ts";
import { runAudit } from "./audits/run.ts";
import { type Exploit, saveFind, saveLoss } from "./check/exploit.ts";
import { type Find, huntAndTest } from "./check/find.ts";
import { auditPart, contractPart, type Part } from "./check/parts.ts";
import { type Allowance, inRounds, signalAt } from "./check/rounds.ts";
import { together, type Verdict } from "./gauntlet/claim.ts";
import { openCourse } from "./gauntlet/course.ts";
import { Docket } from "./gauntlet/docket.ts";
import type { Ordeal } from "./gauntlet/plan.ts";
import { points } from "./gauntlet/row.ts";
import { boutsOf, type GauntletResult, gauntlet, objectionsTo } from "./gauntlet.ts";
import { prepareReplays } from "./matches/replays.ts";
import { connect } from "./remote/redis.ts";
import { inSession } from "./session.ts";
import type { RunOptions } from "./threads/long-run.ts";

export interface CheckOptions {
  /** The most that it takes, give or take a game. The default is 5. */
  readonly minutes?: number;
  /** One size for the gauntlet's rows and the hunt, in place of the largest that fits the time. */
  readonly games?: number;
}

export interface CheckResult {
  readonly game: string;
  readonly agent: string;
  readonly verdict: Verdict;
  readonly pass: boolean;
  readonly parts: readonly Part[];
  readonly exploits: readonly Exploit[];
  readonly audit: AuditReport;
  readonly gauntlet: GauntletResult;
  readonly hunt: Find;
}

const MINUTES = 5;
const EXPLOITS = "fairfoe-exploits";
/** The share of the time by which each part must be over. What one leaves, the next may use. */
const DEADLINES = { contract: 0.15, audit: 0.3, gauntlet: 0.6, hunt: 0.97 };
const GAMES = { gauntlet: [100, 1600], hunt: [100, 6400] } as const;

/** `replays` is the folder for exploits. The default one is made only if there is an exploit. */
export async function runCheck(
  checked: Omit<Ordeal, "only">,
  options: CheckOptions & RunOptions = {},
): Promise<CheckResult> {
  const { replays, ...ordeal } = checked;
  const [start, length] = [performance.now(), (options.minutes ?? MINUTES) * 60_000];
  const allowance = (part: keyof typeof GAMES): Allowance => ({
    until: start + DEADLINES[part] * length,
    games: options.games ? [options.games, options.games] : GAMES[part],
  });
  const onProgress = (games: number): void =>
    options.onProgress?.(games, Math.min(0.99, (performance.now() - start) / length));
  if (replays) prepareReplays(replays);
  // The audit is played here, and a bad address should not have to wait for it.
  if (options.redis !== undefined) (await connect(options.redis)).redis.disconnect();
  const { suite, agent, seeds, setup } = ordeal;
  const trial = { suite, agent, seeds: `${seeds}-audit`, setup };
  const contract = await contractPart(trial, options, signalAt(start + DEADLINES.contract * length));
  const auditOver = signalAt(start + DEADLINES.audit * length);
  const audit = await runAudit(trial, undefined, { ...options, onProgress, timeUp: auditOver });
  const late = auditOver.aborted;
  return inSession({ ...options, onProgress }, async (session) => {
    const { bouts, outOfTime, ...tried } = await inRounds(
      allowance("gauntlet"),
      async (games, timeUp) => {
        const course = await openCourse(new Docket(session, timeUp), ordeal, { games });
        const bouts = await boutsOf(course);
        return { ...(await gauntlet(course, bouts)), bouts };
      },
      ({ rows }) => rows.some((row) => row.excused),
    );
    const { contest, ...hunt } = await inRounds(allowance("hunt"), async (games, timeUp) =>
      huntAndTest(await openCourse(new Docket(session, timeUp), ordeal, { games }), games),
    );
    const folder = resolve(replays ?? EXPLOITS);
    const exploits: Exploit[] = [];
    for (const [index, { antagonist, trick, verdict, score, games, reason, worstLosses }] of tried.rows.entries()) {
      if (verdict !== "fail") continue;
      const words = `${antagonist} ${trick}. Against it ${tried.agent} scores ${points(score)}% in ${games} games: ${reason}.`;
      const replay = worstLosses[0] && (await saveLoss(session, bouts[index].contest, worstLosses[0], folder));
      exploits.push({ opponent: antagonist, words, replay });
    }
    const { opponent, find, score, games, worstLosses } = hunt;
    if (hunt.verdict === "fail" && contest && opponent && find) {
      const words = `The hunt found ${opponent}. Against it ${tried.agent} scores ${points(score)}% in ${games} fresh games.`;
      const replay = worstLosses[0] && (await saveLoss(session, contest, worstLosses[0], folder));
      exploits.push({ opponent, words, replay, agentFile: replay && (await saveFind(session, contest, find, replay)) });
    }
    const parts: Part[] = [
      contract,
      auditPart(audit, (await session.run("openAudit", trial)).hides, late),
      {
        name: "gauntlet",
        verdict: tried.verdict,
        reason: objectionsTo(tried).join("; ") || "every row is within its bands",
        outOfTime,
      },
      { name: "hunt", verdict: hunt.verdict, reason: hunt.reason, outOfTime: hunt.outOfTime },
    ];
    const verdict = together(parts.map((part) => part.verdict));
    const result = { game: tried.game, agent: tried.agent, verdict, pass: verdict === "pass" };
    return { ...result, parts, exploits, audit, gauntlet: tried, hunt };
  });
}
