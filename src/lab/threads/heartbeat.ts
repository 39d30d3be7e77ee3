/**
 * A worker's half of the watchdog.
 *
 * Nothing within a thread can interrupt a loop that never ends, and a thread for each agent would cost a message
 * for each move. So a worker only notes in shared memory which call of which agent it is in. When the note stands
 * still the pool ends the thread and runs the task again, and since play repeats exactly, the same call comes
 * round and is this time skipped. A loop in the game's own code cannot be skipped: the beats stop, and so does the run.
 */
import type { Agent, AnyAgentKind, Trace } from "../../core/agent.ts";
import { Hang } from "../../core/player.ts";
import { BotAgent } from "../bots/bot.ts";
import { answerable, type OnStray } from "./strays.ts";

/** One call into an agent, named so that it can be found again. */
export interface Call {
  /** Which of the task's agents. */
  readonly agent: number;
  readonly game: number;
  /** Counts that agent's calls within the game, over all its seats. */
  readonly count: number;
}

export interface HungCall extends Call {
  readonly reason: string;
}

/** What a task is given, besides its job, to take part in the watch. */
export interface Watch {
  readonly pulse: Int32Array;
  /** Found by earlier attempts at this task. */
  readonly hangs: readonly HungCall[];
  /** Seconds that one call may take. */
  readonly timeout: number;
}

/** Asked as each call into an agent begins: whom to tell if something that the call leaves behind fails later. */
export type Blame = (agent: number) => OnStray;

const [AGENT, GAME, COUNT, BEATS] = [0, 1, 2, 3];
const NOBODY = -1;
/** An agent that has hung this often in one game is not called again in it. */
const STRIKES = 2;
const BEAT_MILLISECONDS = 1000;

export function makePulse(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * Int32Array.BYTES_PER_ELEMENT)).fill(NOBODY);
}

/** The call that a worker is in, if any. */
export function readPulse(pulse: Int32Array): Call | undefined {
  const agent = Atomics.load(pulse, AGENT);
  return agent === NOBODY ? undefined : { agent, game: pulse[GAME], count: pulse[COUNT] };
}

/** Rises while the worker gets on with its task. There are none until it has begun. */
export function readBeats(pulse: Int32Array): number | undefined {
  const beats = Atomics.load(pulse, BEATS);
  return beats === NOBODY ? undefined : beats;
}

/** Beats whenever the thread is free, as each game and each call into an agent does too. */
export async function beating<T>(pulse: Int32Array, work: () => Promise<T>): Promise<T> {
  pulse[BEATS]++;
  const idling = setInterval(() => pulse[BEATS]++, BEAT_MILLISECONDS);
  try {
    return await work();
  } finally {
    clearInterval(idling);
    pulse[BEATS] = NOBODY;
  }
}

export class Heartbeat {
  private readonly watch: Watch;
  private blame: Blame = () => () => {};
  private counts: number[] = [];
  private hangs: readonly HungCall[] = [];
  /** Agents answer one at a time, so that there is never any doubt about which of them is stuck. */
  private thinking: Promise<unknown> | undefined;

  constructor(watch: Watch) {
    this.watch = watch;
  }

  startGame(game: number, blame = this.blame): void {
    this.blame = blame;
    this.watch.pulse[GAME] = game;
    this.watch.pulse[BEATS]++;
    this.counts = [];
    this.hangs = this.watch.hangs.filter((hang) => hang.game === game);
  }

  /** The same kind of agent, with every call watched. */
  watched(kind: AnyAgentKind, index: number): AnyAgentKind {
    const { name, version, roles, parameters, skills, spans, budget } = kind;
    const create: AnyAgentKind["create"] = (start) =>
      this.watchedAgent(
        this.call(index, () => kind.create(start)),
        index,
      );
    return { name, version, roles, parameters, skills, spans, budget, create };
  }

  private watchedAgent(agent: Agent<unknown, unknown>, index: number): Agent<unknown, unknown> {
    if (agent instanceof BotAgent) return Object.assign(agent, { timeout: this.watch.timeout });
    let trace: Trace | undefined;
    const traced = (orders: unknown): unknown => {
      trace = agent.trace?.();
      return orders;
    };
    return {
      observe: (update) => this.call(index, () => agent.observe(update)),
      decide: (budget) =>
        this.think(index, () => {
          const orders = agent.decide(budget);
          return orders instanceof Promise ? orders.then(traced) : traced(orders);
        }),
      save: () => this.call(index, () => agent.save()),
      trace: agent.trace && (() => trace as Trace),
    };
  }

  private think(index: number, decide: () => unknown): unknown {
    if (this.thinking) return this.thinking.then(() => this.think(index, decide));
    const answer = this.call(index, decide);
    if (answer instanceof Promise) {
      const done = (): void => {
        this.watch.pulse[AGENT] = NOBODY;
        this.thinking = undefined;
      };
      this.watch.pulse[AGENT] = index;
      this.thinking = answer.then(done, done);
    }
    return answer;
  }

  private call<T>(index: number, run: () => T): T {
    const { pulse } = this.watch;
    const count = this.counts[index] ?? 0;
    this.counts[index] = count + 1;
    pulse[BEATS]++;
    if (this.hangs.length > 0) this.skipIfHung(index, count);
    pulse[COUNT] = count;
    pulse[AGENT] = index;
    try {
      return answerable(this.blame(index), run);
    } finally {
      pulse[AGENT] = NOBODY;
    }
  }

  private skipIfHung(index: number, count: number): void {
    const own = this.hangs.filter((hang) => hang.agent === index);
    // More hangs than that mean an agent that does not repeat itself, whose calls cannot be found again.
    const out = own.length > STRIKES || (own.length === STRIKES && own.every((hang) => hang.count < count));
    const hang = out ? own[0] : own.find((each) => each.count === count);
    if (hang) throw new Hang(hang.reason);
  }
}
