/** What an audit found, game by game, and the verdict on all of it. */
import type { Seat } from "../../core/game.ts";

/** An audit with fewer twins than this has not looked hard enough to pass. */
export const MIN_TWINS = 100;
const MAX_FINDINGS = 20;
const EXCERPT = 50;

export interface Finding {
  readonly kind: "leak" | "stream" | "replay";
  readonly seed: string;
  readonly turn: number;
  readonly seat?: Seat;
  /** The hidden fact that was changed, where a pair of twins found it. */
  readonly what?: string;
  /** One line, with both versions of whatever differed. */
  readonly message: string;
}

/** The twins of one kind of perturbation. */
export interface TwinCount {
  readonly what: string;
  readonly positions: number;
  /** Turns or ticks that were compared. */
  readonly steps: number;
  readonly leaks: number;
}

/** One game's part of an audit, as plain data. */
export interface GameAudit {
  /** One for each twin that counted. */
  readonly twins: readonly TwinCount[];
  readonly findings: readonly Finding[];
  readonly agentErrors: number;
}

export interface AuditReport {
  /** Twins whose worlds really differed, and in which a step and a decision were compared. */
  readonly positions: number;
  readonly leaks: number;
  readonly streamMismatches: number;
  readonly replayMismatches: number;
  readonly pass: boolean;
  /** Why it passed or failed, in one line. */
  readonly verdict: string;
  readonly games: number;
  /** Decisions that threw or were refused. One that threw is never counted as compared. */
  readonly agentErrors: number;
  readonly kinds: readonly TwinCount[];
  /** The first few; the counts above cover all of them. */
  readonly findings: readonly Finding[];
}

/** Adds up the games of an audit. `hides` is whether the suite has a `perturb`. */
export function reportAudit(games: readonly GameAudit[], hides: boolean): AuditReport {
  const findings = games.flatMap((game) => game.findings);
  const twins = games.flatMap((game) => game.twins);
  const count = (kind: Finding["kind"]): number => findings.filter((finding) => finding.kind === kind).length;
  return {
    positions: twins.length,
    leaks: count("leak"),
    streamMismatches: count("stream"),
    replayMismatches: count("replay"),
    pass: findings.length === 0 && twins.length >= MIN_TWINS,
    verdict: verdictOn(findings, twins.length, hides),
    games: games.length,
    agentErrors: games.reduce((sum, game) => sum + game.agentErrors, 0),
    kinds: byKind(twins),
    findings: findings.slice(0, MAX_FINDINGS),
  };
}

export function describeFinding({ kind, seed, turn, seat, what, message }: Finding): string {
  const place = `${seed}, turn ${turn}${seat === undefined ? "" : `, seat ${seat}`}`;
  return `${kind === "leak" ? kind : `${kind} mismatch`} (${place}): ${what ? `after changing ${what}, ` : ""}${message}`;
}

/** Two texts, around the first place at which they differ. */
export function contrast(first = "nothing", second = "nothing"): string {
  let at = 0;
  while (at < first.length && first[at] === second[at]) at++;
  const from = Math.max(at - EXCERPT, 0);
  const excerpt = (text: string): string =>
    `${from > 0 ? "…" : ""}${text.slice(from, at + EXCERPT)}${text.length > at + EXCERPT ? "…" : ""}`;
  return `${excerpt(first)} against ${excerpt(second)}`;
}

function verdictOn(findings: readonly Finding[], positions: number, hides: boolean): string {
  if (findings.length > 0) return describeFinding(findings[0]);
  if (!hides) {
    return "the game's suite has no `perturb`, so it states nothing as hidden and there are no twins to compare; streams and replays were sound";
  }
  return positions < MIN_TWINS
    ? `only ${positions} twins really differed and could be compared, and ${MIN_TWINS} are needed`
    : `nothing found in ${positions} twins that really differed`;
}

function byKind(twins: readonly TwinCount[]): TwinCount[] {
  return [...new Set(twins.map((twin) => twin.what))].sort().map((what) => {
    const own = twins.filter((twin) => twin.what === what);
    const total = (field: "steps" | "leaks"): number => own.reduce((sum, twin) => sum + twin[field], 0);
    return { what, positions: own.length, steps: total("steps"), leaks: total("leaks") };
  });
}
