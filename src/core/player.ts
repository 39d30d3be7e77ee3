/**
 * A seat's end of the wire. Only JSON text crosses it, in either direction, so an agent in this thread, an agent
 * in a Worker and a person across a network are all the same to the driver and share no object with the world.
 */
import type { Agent, AnyAgentKind, Trace, Weights } from "./agent.ts";
import type { Salt } from "./draw.ts";
import type { Seat } from "./game.ts";
import { notPlain } from "./plain.ts";

export interface Decision {
  /** Orders as JSON text; none to pass. */
  readonly orders?: string;
  readonly trace?: Trace;
}

/** An agent's memory, marked with who can read it. */
export interface Memory {
  readonly agent: string;
  readonly version: number;
  readonly data: unknown;
}

export interface Player {
  /** Takes one update. A failure here is thrown by the next `decide`. */
  receive(update: string): void;
  decide(): Decision | Promise<Decision>;
  /** Nothing, from a player who keeps no memory or cannot give it. */
  save(): Memory | undefined | Promise<Memory | undefined>;
}

/** What a watchdog throws from `decide` for an agent that did not answer. */
export class Hang extends Error {
  override readonly name = "Hang";
}

export interface Briefing {
  readonly seat: Seat;
  readonly salt: Salt;
  /** Every update that the seat has been sent, the opening one included. */
  readonly stream: readonly string[];
  /** Saved after the last of those updates. It spares reading them again, when this agent can read it. */
  readonly memory?: Memory;
  readonly parameters?: Weights;
  readonly budget?: number;
}

/** Seats an agent in this thread. */
export class AgentPlayer implements Player {
  private readonly kind: AnyAgentKind;
  private readonly limit: number;
  private agent: Agent<unknown, unknown> | undefined;
  private fault: { error: unknown } | undefined;

  constructor(kind: AnyAgentKind, { seat, salt, stream, memory, parameters, budget }: Briefing) {
    this.kind = kind;
    this.limit = budget ?? kind.budget ?? Number.MAX_SAFE_INTEGER;
    const readable = memory?.agent === kind.name && memory.version === kind.version && memory.data !== undefined;
    try {
      this.agent = kind.create({
        seat,
        salt: [salt[0], salt[1], salt[2], salt[3]],
        parameters: { ...kind.parameters, ...parameters },
        memory: readable ? JSON.parse(JSON.stringify(memory.data)) : undefined,
      });
    } catch (error) {
      this.fault = { error };
    }
    if (!readable) for (const update of stream) this.receive(update);
  }

  receive(update: string): void {
    try {
      const late: unknown = this.agent?.observe(JSON.parse(update));
      if (late instanceof Promise) {
        // Nobody waits for it, so its failure would otherwise go uncounted or end the thread.
        late.catch(() => {});
        throw new Error("observe returned a promise, and only decide may be async");
      }
    } catch (error) {
      this.fault ??= { error };
    }
  }

  decide(): Decision | Promise<Decision> {
    const { agent, fault } = this;
    if (agent) this.fault = undefined;
    if (fault || !agent) throw fault?.error;
    const orders = agent.decide({ limit: this.limit, spent: 0 });
    return orders instanceof Promise ? orders.then((late) => decisionOf(agent, late)) : decisionOf(agent, orders);
  }

  save(): Memory | undefined {
    try {
      const data = this.agent?.save();
      if (notPlain(data, Number.isFinite)) return undefined;
      return { agent: this.kind.name, version: this.kind.version, data: JSON.parse(JSON.stringify(data)) };
    } catch {
      // The game is still saved; this agent will read its seat's updates again.
      return undefined;
    }
  }
}

function decisionOf(agent: Agent<unknown, unknown>, orders: unknown): Decision {
  const trace = agent.trace?.();
  return { orders: JSON.stringify(orders), trace: trace && JSON.parse(JSON.stringify(trace)) };
}
