/**
 * The two lines that a row must keep to, and how sharply they are tested.
 *
 * No test can tell a score just inside a line from one just outside it. So a failure means "beyond the line", and a
 * pass means "the score kept to the line, and the true score is not beyond it by more than a margin". The margin is
 * what the allowed games can resolve: more games make a stricter gate, and it is never wider than the band itself.
 */
import { Claim, together, type Verdict } from "./claim.ts";

/** How far an agent's score against an Antagonist may fall below its mirror score, and below its score against the plain agent. */
export const BANDS = { mirror: 0.1, plain: 0.15 } as const;
/** For a row. A pass needs both lines, and either can fail it, so only the second is shared between them. */
export const RISKS = { falsePass: 0.05, falseFail: 0.0025 } as const;
/** The margin for one seed. It is about three and a half standard deviations of a paired difference. */
const RESOLUTION = 1.25;

export function marginOf(band: number, seeds: number): number {
  return Math.min(band, RESOLUTION / Math.sqrt(seeds));
}

/** That the score less its reference is within a band. A reference that is `known` has no noise of its own. */
export function bandClaim(band: number, seeds: number, known?: number): Claim {
  return new Claim({
    range: known === undefined ? [-1, 1] : [-known, 1 - known],
    line: -band,
    bad: -band - marginOf(band, seeds),
    good: -band,
    falsePass: RISKS.falsePass,
    falseFail: RISKS.falseFail / Object.keys(BANDS).length,
  });
}

/** Whether a row's seeds can stop. */
export function isSettled(claims: readonly Claim[]): boolean {
  return together(claims.map((claim) => claim.verdict())) !== "inconclusive";
}

/** A line's verdict once no more seeds are to come. `fixed` is for a run that played all that it was sized for. */
export function lastVerdict(claim: Claim, fixed: boolean): Verdict {
  return fixed ? claim.fixedVerdict() : claim.verdict(true);
}
