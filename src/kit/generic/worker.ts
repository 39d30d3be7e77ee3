/**
 * An agent in a Worker, so that a long search never stalls a page. It works with a browser's Workers and with Node's.
 *
 * A search cannot be interrupted from outside, so cancelling ends the Worker. The next call starts another, whose
 * agent is told the game so far and carries on as if the cancelled decision had never been asked for.
 */
import type { AnyAgentKind } from "../../core/agent.ts";
import { AgentPlayer, type Briefing, type Decision, type Memory, type Player } from "../../core/player.ts";

/** Either end of a Worker's channel. Node's ends have `on`, and a browser's `addEventListener`. */
export interface Port {
  postMessage(message: unknown): void;
  on?(type: string, listener: (value: unknown) => void): unknown;
  addEventListener?(type: string, listener: (event: object) => void): void;
}

export interface AgentWorker extends Port {
  terminate(): unknown;
}

/** What a decision is rejected with when it is cancelled. */
export class Cancelled extends Error {
  override readonly name = "Cancelled";
}

type Ask = "decide" | "save";
type Request = { briefing: Briefing } | { update: string } | { ask: Ask };
type Reply = { value: unknown } | { error: string };

/** Call this in the Worker's module, with `self` in a browser and `parentPort` in Node. */
export function serveAgent(kind: AnyAgentKind, port: Port): void {
  let player: AgentPlayer;
  let queue = Promise.resolve();
  const serve = async (request: Request): Promise<void> => {
    if ("briefing" in request) player = new AgentPlayer(kind, request.briefing);
    else if ("update" in request) player.receive(request.update);
    else {
      try {
        port.postMessage({ value: await player[request.ask]() });
      } catch (error) {
        port.postMessage({ error: error instanceof Error ? error.message : String(error) });
      }
    }
  };
  listen(port, "message", (request) => {
    queue = queue.then(() => serve(request as Request));
  });
}

/** A seat's player whose agent runs in a Worker. `spawn` starts a module that calls `serveAgent`. */
export class WorkerPlayer implements Player {
  private readonly spawn: () => AgentWorker;
  private readonly stream: string[];
  private briefing: Briefing;
  private worker: AgentWorker | undefined;
  /** Replies come in the order of the questions. */
  private readonly waiting: { resolve(value: unknown): void; reject(error: Error): void }[] = [];

  constructor(spawn: () => AgentWorker, briefing: Briefing) {
    this.spawn = spawn;
    this.briefing = { ...briefing, stream: [...briefing.stream] };
    this.stream = [...briefing.stream];
  }

  receive(update: string): void {
    this.stream.push(update);
    this.worker?.postMessage({ update });
  }

  decide(): Promise<Decision> {
    return this.ask("decide") as Promise<Decision>;
  }

  async save(): Promise<Memory | undefined> {
    const stream = [...this.stream];
    // A game is saved without the memory of an agent that cannot give it.
    const memory = (await this.ask("save").catch(() => undefined)) as Memory | undefined;
    if (memory) this.briefing = { ...this.briefing, stream, memory };
    return memory;
  }

  /** Ends the Worker at once, and rejects a decision in progress with `Cancelled`. Call it when the game ends, too. */
  cancel(): void {
    this.end(new Cancelled("the decision was cancelled"));
  }

  private ask(ask: Ask): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start();
      this.waiting.push({ resolve, reject });
      this.worker.postMessage({ ask });
    });
  }

  private start(): AgentWorker {
    const worker = this.spawn();
    const hear = (type: string, listener: (value: unknown) => void): void =>
      listen(worker, type, (value) => this.worker === worker && listener(value));
    hear("message", (message) => {
      const reply = message as Reply;
      const asker = this.waiting.shift();
      if ("error" in reply) asker?.reject(new Error(reply.error));
      else asker?.resolve(reply.value);
    });
    hear("error", (cause) => this.end(new Error(Object(cause).message || "the agent's Worker could not be loaded")));
    hear("exit", () => this.end(new Error("the agent's Worker stopped")));
    worker.postMessage({ briefing: this.briefing });
    for (const update of this.stream.slice(this.briefing.stream.length)) worker.postMessage({ update });
    return worker;
  }

  private end(reason: Error): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }
}

function listen(port: Port, type: string, listener: (value: unknown) => void): void {
  if (port.on) port.on(type, listener);
  else port.addEventListener?.(type, (event) => listener("data" in event ? event.data : event));
}
