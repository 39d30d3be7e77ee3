/** The two parts of a check that examine the game: its contract and its fairness. */
import type { AuditReport } from "../audit.ts";
import type { Trial } from "../audits/seeds.ts";
import type { Verdict } from "../gauntlet/claim.ts";
import { inTime } from "../threads/in-time.ts";
import { longRun, type RunOptions } from "../threads/long-run.ts";

export interface Part {
  readonly name: "contract" | "audit" | "gauntlet" | "hunt";
  readonly verdict: Verdict;
  readonly reason: string;
  /** Whether it is inconclusive for want of time. */
  readonly outOfTime: boolean;
}

export async function contractPart(trial: Trial, options: RunOptions, timeUp: AbortSignal): Promise<Part> {
  const { signal, timeout } = options;
  const breaches = await longRun({ signal, timeout }, 1, ({ pool }) => inTime(pool.run("tryContract", trial), timeUp));
  const part = (verdict: Verdict, reason: string): Part => ({
    name: "contract",
    verdict,
    reason,
    outOfTime: !breaches,
  });
  if (!breaches) return part("inconclusive", "time ran out in the conformance test");
  return breaches.length > 0 ? part("fail", breaches.join("; ")) : part("pass", "the conformance test found no fault");
}

/** A game that hides nothing has no twins to compare, and passes on its streams and replays. */
export function auditPart(audit: AuditReport, hides: boolean, late: boolean): Part {
  const part = (verdict: Verdict, reason = audit.verdict): Part => ({
    name: "audit",
    verdict,
    reason,
    outOfTime: late && verdict === "inconclusive",
  });
  if (audit.findings.length > 0) return part("fail");
  if (audit.games === 0) return part("inconclusive", "time ran out before one game was audited");
  return part(audit.pass || (!hides && !audit.verdict.startsWith("inconclusive")) ? "pass" : "inconclusive");
}
