/**
 * An agent on a thread of its own, watched. One that does not answer loses its thread and passes; the next decision
 * gets a new thread, where the agent reads its seat's updates again. Patience is counted in ticks and not by the
 * clock, so a laptop that slept does not wake to find its opponent hanged.
 */
import { type Briefing, type Decision, Hang, type Memory, type Player } from "../../core/player.ts";

const TICK_MS = 1000;
export const PATIENCE_TICKS = 20;

export interface Thread {
  receive(update: string): void;
  decide(): Promise<Decision>;
  save(): Promise<Memory | undefined>;
  /** Rejects if the thread fails, to load or later. It never resolves. */
  readonly failure: Promise<never>;
  end(): void;
}

export class WatchedAgent implements Player {
  private readonly spawn: (briefing: Briefing) => Thread;
  private readonly briefing: Briefing;
  private readonly stream: string[];
  private thread: Thread | undefined;

  constructor(spawn: (briefing: Briefing) => Thread, briefing: Briefing) {
    this.spawn = spawn;
    this.briefing = briefing;
    this.stream = [...briefing.stream];
    this.thread = spawn(briefing);
  }

  receive(update: string): void {
    this.stream.push(update);
    this.thread?.receive(update);
  }

  decide(): Promise<Decision> {
    this.thread ??= this.spawn({ ...this.briefing, stream: [...this.stream], memory: undefined });
    return this.watch(this.thread, this.thread.decide());
  }

  /** A game is saved without the memory of an agent that cannot give it. */
  async save(): Promise<Memory | undefined> {
    return this.thread && this.watch(this.thread, this.thread.save()).catch(() => undefined);
  }

  end(): void {
    this.thread?.end();
    this.thread = undefined;
  }

  private async watch<T>(thread: Thread, answer: Promise<T>): Promise<T> {
    let timer: ReturnType<typeof setInterval> | undefined;
    const silence = new Promise<never>((_, reject) => {
      let ticks = 0;
      timer = setInterval(() => {
        if (++ticks === PATIENCE_TICKS) reject(new Hang(`no answer in ${(PATIENCE_TICKS * TICK_MS) / 1000} s`));
      }, TICK_MS);
    });
    const loss = Promise.race([silence, thread.failure]).catch((error) => {
      if (this.thread === thread) this.end();
      throw error;
    });
    try {
      return await Promise.race([answer, loss]);
    } finally {
      clearInterval(timer);
    }
  }
}
