/**
 * The game that twins are forked from. While it is played, every agent's input is compared with the bytes on the
 * wire; afterwards its record is written, read back and simulated again.
 */
import type { AnyAgentKind } from "../../core/agent.ts";
import { drive } from "../../core/driver.ts";
import type { AnyGame, Seat } from "../../core/game.ts";
import type { MatchState, Step } from "../../core/match.ts";
import type { Memory } from "../../core/player.ts";
import { parseRecord } from "../../core/record/parse.ts";
import { verifyRecord } from "../../core/record/verify.ts";
import type { Secrets } from "../../core/secrets.ts";
import type { Connect } from "../seating.ts";
import type { AnySuite, SetupOptions } from "../suite.ts";
import { contrast, type Finding } from "./report.ts";
import { endless, MAX_STEPS, sit } from "./sitting.ts";

/** A game of any length ends up with between half this many and this many, evenly spaced. */
const MAX_CHECKPOINTS = 10;
const UNREPEATABLE = "Look in the rules for Math.random, a clock, or state kept outside the world";

export interface Checkpoint {
  readonly state: MatchState;
  readonly memories: readonly (Memory | undefined)[];
}

export interface Playthrough {
  readonly game: AnyGame;
  readonly seed: string;
  readonly secrets: Secrets;
  readonly kinds: readonly AnyAgentKind[];
  readonly connect: Connect;
  /** Indexed by turn. */
  readonly steps: readonly Step[];
  readonly checkpoints: readonly Checkpoint[];
  readonly findings: readonly Finding[];
}

export async function playThrough(
  suite: AnySuite,
  options: SetupOptions,
  agent: AnyAgentKind,
  connect: Connect,
): Promise<Playthrough> {
  const { game } = suite;
  const { seed } = options;
  const heard: string[][] = [];
  const { match, opening, kinds, players, secrets, recorder } = sit(suite, options, agent, (kind, briefing) => {
    heard[briefing.seat] = [];
    return connect(tapped(kind, heard[briefing.seat]), briefing);
  });
  const steps: Step[] = [];
  const reported: string[][] = kinds.map(() => []);
  let checkpoints: Checkpoint[] = [];
  let stride = 1;

  async function note(step: Step): Promise<void> {
    steps.push(step);
    for (const [seat, stream] of reported.entries()) {
      stream.push(match.inspect((world) => JSON.stringify(game.report(world, seat))));
    }
    if (match.outcome || step.turn % stride !== 0) return;
    checkpoints.push({ state: match.save(), memories: await Promise.all(players.map((player) => player.save())) });
    if (checkpoints.length <= MAX_CHECKPOINTS) return;
    stride *= 2;
    checkpoints = checkpoints.filter(({ state }) => state.turn % stride === 0);
  }

  await note(opening);
  await drive(match, players, {
    onStep: (step) => Promise.all([recorder.onStep(step), note(step)]),
    stop: () => match.turn >= MAX_STEPS,
  });
  if (!match.outcome) throw endless(game.name, seed);
  const { reason, turns } = verifyRecord(game, await parseRecord(await recorder.file()));
  const findings: Finding[] = kinds.flatMap(
    (_, seat) =>
      offTheWire(seed, seat, steps, heard[seat], "the agent's input") ??
      offTheWire(seed, seat, steps, reported[seat], "a second report of the same world") ??
      [],
  );
  if (reason)
    findings.push({
      kind: "replay",
      seed,
      turn: turns,
      message: `the record does not verify: ${reason}. ${UNREPEATABLE}`,
    });
  return { game, seed, secrets, kinds, connect, steps, checkpoints, findings };
}

/** The same agent, with a note taken of everything that reaches it. */
function tapped(kind: AnyAgentKind, heard: string[]): AnyAgentKind {
  const { name, version, roles, parameters, budget } = kind;
  return {
    name,
    version,
    roles,
    parameters,
    budget,
    create(start) {
      const agent = kind.create(start);
      return {
        observe(update) {
          heard.push(JSON.stringify(update));
          agent.observe(update);
        },
        decide: (allowance) => agent.decide(allowance),
        save: () => agent.save(),
        trace: agent.trace?.bind(agent),
      };
    },
  };
}

function offTheWire(
  seed: string,
  seat: Seat,
  steps: readonly Step[],
  stream: readonly string[],
  source: string,
): Finding | undefined {
  for (let turn = 0; turn < Math.max(steps.length, stream.length); turn++) {
    const wire = steps[turn]?.updates[seat];
    if (wire === stream[turn]) continue;
    return {
      kind: "stream",
      seed,
      turn,
      seat,
      message: `${source} is not the wire's: ${contrast(stream[turn], wire)}`,
    };
  }
  return undefined;
}
