/**
 * The fairness audit, for any game: twin worlds, wire-byte equality and re-simulation.
 *
 * It tests the visibility that a suite's `perturb` states. It is no sandbox: a module that sets out to cheat runs
 * in this process and can tell that it is being audited.
 */
import type { AnyAgentKind } from "../core/agent.ts";
import { childSalt, makeDraw } from "../core/draw.ts";
import { InputError } from "../core/input-error.ts";
import { saltFromText } from "../core/secrets.ts";
import { playThrough } from "./audit/playthrough.ts";
import { type AuditReport, type GameAudit, MIN_TWINS, reportAudit, type TwinCount } from "./audit/report.ts";
import { forksOf, playChanged, playOriginal } from "./audit/twins.ts";
import { type Connect, connectHere } from "./seating.ts";
import type { AnySuite, SetupOptions } from "./suite.ts";

export type { AuditReport, Finding, GameAudit, TwinCount } from "./audit/report.ts";
export { describeFinding, MIN_TWINS, reportAudit } from "./audit/report.ts";

/** A long game costs more to play than its twins do, so it has more of them: one a fork for every `turns`. */
const TWINS_PER_FORK = { least: 6, most: 12, turns: 15 };
const WANTED_TWINS = 3 * MIN_TWINS;
const MIN_GAMES = 4;
const MAX_GAMES = 60;

export interface AuditOptions extends Omit<SetupOptions, "seed"> {
  /** The agent on trial, which takes every seat that it can play. Without one, the suite's `default` takes turns with its `exercise`. */
  readonly agent?: AnyAgentKind;
  /** Games are played on seeds `PREFIX-0`, `PREFIX-1`, … */
  readonly seeds?: string;
  /** Exactly this many games. Otherwise it plays until it has 300 twins or a finding: 4 games to 60. */
  readonly games?: number;
  /** Whether to stop at the first finding, as a test that plants a leak may. */
  readonly bail?: boolean;
  /** Seats an agent, for auditing a transport of your own within this thread. An AgentPlayer if none is given. */
  readonly connect?: Connect;
  /** Hears after each game how much is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

export async function audit(suite: AnySuite, options: AuditOptions = {}): Promise<AuditReport> {
  const games: GameAudit[] = [];
  for (;;) {
    const playing = options.agent ? suite : inTurn(suite, games.length);
    games.push(await auditGame(playing, `${options.seeds ?? "audit"}-${games.length}`, options));
    const report = reportAudit(games, suite.perturb !== undefined);
    const bailed = options.bail && report.findings.length > 0;
    const share = bailed ? 1 : shareDone(report, suite.perturb !== undefined, options.games);
    options.onProgress?.(share);
    if (share === 1) return report;
  }
}

/** The suite as it plays one game of an audit for which no agent is named. Games count from 0. */
export function inTurn(suite: AnySuite, game: number): AnySuite {
  const { exercise, agents } = suite;
  if (!exercise || game % 2 === 0) return suite;
  return { ...suite, agents: { ...agents, default: exercise.agent }, setup: (options) => exercise.setup(options) };
}

/** How much of an audit is done, from 0 to 1, given the report on its games so far. */
export function shareDone(report: AuditReport, hides: boolean, games?: number): number {
  const settled = !hides || report.findings.length > 0;
  const enough = Math.min(settled ? 1 : report.positions / WANTED_TWINS, report.games / MIN_GAMES);
  return Math.min(games ? report.games / games : Math.max(enough, report.games / MAX_GAMES), 1);
}

/** One game's part of an audit. Games are independent, so threads can share them; `reportAudit` adds them up. */
export async function auditGame(suite: AnySuite, seed: string, options: AuditOptions = {}): Promise<GameAudit> {
  const { agent = suite.agents.default, connect = connectHere, map, rules, seats, teams } = options;
  if (!agent) throw new InputError(`${suite.game.name} has no default agent: name one`);
  const playthrough = await playThrough(suite, { seed, map, rules, seats, teams }, agent, connect);
  const watched = playthrough.kinds.flatMap((kind, seat) => (kind === agent ? [seat] : []));
  if (watched.length === 0) throw new InputError(`${agent.name} plays none of this game's roles`);
  const salt = saltFromText(`twins of ${seed}`);
  const findings = [...playthrough.findings];
  const twins: TwinCount[] = [];
  const { least, most, turns } = TWINS_PER_FORK;
  const perFork = Math.min(most, Math.max(least, Math.floor(playthrough.steps.length / turns)));
  const bailing = (): boolean => !!options.bail && findings.length > 0;
  for (const place of forksOf(suite, playthrough)) {
    if (bailing()) break;
    const { turn } = place.checkpoint.state;
    const fork = { ...place, seat: watched[makeDraw(salt)(turn, 0, "seat", watched.length)] };
    const original = await playOriginal(fork);
    if (original.finding) findings.push(original.finding);
    for (let index = 0; index < perFork && !original.finding && !bailing(); index++) {
      const draw = makeDraw(childSalt(salt, "twin", turn * perFork + index));
      const twin = await playChanged(fork, original, suite, draw);
      if (twin) twins.push(twin.count);
      if (twin?.finding) findings.push(twin.finding);
    }
  }
  const agentErrors = playthrough.steps.reduce((sum, step) => sum + (step.failures?.length ?? 0), 0);
  return { twins, findings, agentErrors };
}
