/** What must hold of a whole game: it ends, repeats exactly, and survives being saved. */

import type { AnyAgentKind } from "../../core/agent.ts";
import { makeDraw } from "../../core/draw.ts";
import { drive } from "../../core/driver.ts";
import type { AnyGame } from "../../core/game.ts";
import { Match, type Step } from "../../core/match.ts";
import { notPlain } from "../../core/plain.ts";
import { AgentPlayer } from "../../core/player.ts";
import type { GameRecord } from "../../core/record/format.ts";
import { parseRecord } from "../../core/record/parse.ts";
import { resumeRecord } from "../../core/record/resume.ts";
import { verifyRecord } from "../../core/record/verify.ts";
import { MAX_STEPS, sit } from "../audit/sitting.ts";
import { pointsBySide } from "../outcome.ts";
import type { AnySuite, SetupOptions } from "../suite.ts";
import { demand, ODDITIES, RUBBISH, spoil } from "./data.ts";
import { isPerMille } from "./position.ts";

const SPOILT_SETUPS = 30;

/** One game played to its end, and the way to play it again. */
export interface Played {
  readonly suite: AnySuite;
  readonly options: SetupOptions;
  readonly agent: AnyAgentKind;
  readonly steps: readonly Step[];
  readonly record: GameRecord;
}

export const GAME_CHECKS: Readonly<Record<string, (played: Played) => void | Promise<void>>> = {
  setups: checkSetups,
  agents: checkAgents,
  "the outcome": ({ suite, record }) => checkOutcome(suite.game, record.header.setup, record.ending?.outcome),
  "a game of passes": checkPasses,
  repetition: checkRepetition,
  "the record": checkRecord,
  resuming: checkResuming,
};

/** Plays and records a game up to a turn, or to its end. */
export async function play(
  suite: AnySuite,
  options: SetupOptions,
  agent: AnyAgentKind,
  turns = MAX_STEPS,
): Promise<Played & { kinds: readonly AnyAgentKind[] }> {
  const { match, opening, players, recorder, kinds } = sit(suite, options, agent);
  const steps = [opening];
  await drive(match, players, {
    stop: () => match.turn >= turns,
    onStep(step) {
      steps.push(step);
      return recorder.onStep(step);
    },
  });
  return { suite, options, agent, kinds, steps, record: await parseRecord(await recorder.file()) };
}

function checkSetups({ suite, options, record: { header } }: Played): void {
  const { game } = suite;
  const parsed = game.parseSetup(suite.setup(options));
  const fault = parsed.ok && notPlain(parsed.value, Number.isFinite);
  demand(!fault, `a setup is plain data, but ${fault}`);
  const text = JSON.stringify(header.setup);
  const again = game.parseSetup(JSON.parse(text));
  demand(again.ok && JSON.stringify(again.value) === text, "a parsed setup parses to itself");
  game.start(again.value, header.secrets.dice);
  demand(JSON.stringify(again.value) === text, "`start` leaves its setup as it was");
  const draw = makeDraw(header.secrets.dice);
  const spoilt = Array.from({ length: SPOILT_SETUPS }, (_, attempt) => spoil(header.setup, draw, attempt));
  for (const input of [...RUBBISH, ...ODDITIES, ...spoilt]) {
    const checked = game.parseSetup(input);
    if (checked.ok) Match.start(game, checked.value, header.secrets.dice);
  }
}

function checkAgents({ steps }: Played): void {
  const step = steps.find(({ failures }) => failures);
  const failure = step?.failures?.[0];
  demand(!failure, `they play without fault, but seat ${failure?.seat} in turn ${step?.turn}: ${failure?.message}`);
}

function checkOutcome(game: AnyGame, setup: unknown, outcome: Match["outcome"]): void {
  demand(outcome, `a game ends within ${MAX_STEPS} steps`);
  const { points, decided, reason } = outcome;
  const seating = game.seating(setup);
  demand(points.length === seating.length && points.every(isPerMille), "each seat has points, from 0 to 1000");
  const together = seating.every(
    ({ side }, seat) => points[seating.findIndex((of) => of.side === side)] === points[seat],
  );
  demand(together, "the seats of a side have the same points");
  demand(pointsBySide(points, seating), `the sides share 1000 points, not ${points.join(" and ")}`);
  demand(typeof decided === "boolean" && reason, "it says whether the game was decided, and why it ended");
}

/** Agents that fail pass, so even a game of nothing but passes has to end. */
function checkPasses({ suite: { game }, record: { header } }: Played): void {
  const { match } = Match.start(game, header.setup, header.secrets.dice);
  while (!match.outcome && match.turn < MAX_STEPS) match.advance();
  checkOutcome(game, header.setup, match.outcome);
}

async function checkRepetition({ suite, options, agent, record }: Played): Promise<void> {
  const again = await play(suite, options, agent);
  demand(JSON.stringify(again.record) === JSON.stringify(record), "the same seed gives the same game");
}

function checkRecord({ suite, steps, record }: Played): void {
  demand(movesOf(record.steps) === movesOf(steps), "it holds every step as it was played");
  const { verified, reason } = verifyRecord(suite.game, record);
  demand(verified, `it verifies, but ${reason}`);
}

async function checkResuming({ suite, options, agent, steps, record }: Played): Promise<void> {
  const turn = steps.length >> 1;
  const half = await play(suite, options, agent, turn);
  const { match, briefings } = resumeRecord(suite.game, half.record);
  const players = briefings.map((briefing, seat) => new AgentPlayer(half.kinds[seat], briefing));
  const rest: Step[] = [];
  await drive(match, players, { onStep: (step) => rest.push(step), stop: () => match.turn >= MAX_STEPS });
  const alike = movesOf(rest) === movesOf(steps.slice(turn + 1));
  const sameEnd = !record.ending || match.signature() === record.ending.signature;
  demand(alike && sameEnd, `a game resumed at turn ${turn} goes on exactly as an uninterrupted one`);
}

function movesOf(steps: readonly Step[]): string {
  return JSON.stringify(steps.map(({ turn, orders, updates }) => [turn, orders, updates]));
}
