/** Runs the lab's tasks on worker threads, and is the watchdog over the agents in them. */
import { extname } from "node:path";
import { Piscina } from "piscina";
import { InputError } from "../../core/input-error.ts";
import { type Call, type HungCall, makePulse, readBeats, readPulse } from "./heartbeat.ts";
import { patienceAfterHang, patienceWithRules, TIMEOUT_SECONDS } from "./patience.ts";
import type { Answer, Tasks } from "./worker.ts";

export interface PoolOptions {
  readonly threads: number;
  /** Seconds that one call into an agent may take. */
  readonly timeout?: number;
  /** Hears of each hang as it is found: the agent's place among its task's agents, and its entrant's `agent`. */
  readonly onHang?: (place: number, agent?: string) => void;
  /** Hears, once, each thing that is worth saying and stops nothing. */
  readonly onNote?: (message: string) => void;
  /** Hears the URLs of the code that the threads have loaded. */
  readonly onScripts?: (urls: readonly string[]) => void;
}

type Job<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Result<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

/** How an agent has behaved so far. Its slowest answer is counted in looks. */
interface Past {
  hasHung: boolean;
  slowest: number;
}

type PastOf = (place: number) => Past;

/** Time is counted in looks and not read from a clock, so a suspended process finds no hang when it wakes. */
const LOOKS_PER_SECOND = 20;

export class Pool {
  private readonly options: PoolOptions;
  private readonly timeout: number;
  private readonly piscina: Piscina;
  private readonly pasts = new Map<string | number, Past>();
  private readonly noted = new Set<string>();
  private closed: Promise<void> | undefined;

  constructor(options: PoolOptions) {
    const extension = extname(import.meta.url);
    this.options = options;
    this.timeout = options.timeout ?? TIMEOUT_SECONDS;
    this.piscina = new Piscina({
      filename: new URL(`./worker${extension}`, import.meta.url).href,
      execArgv: extension === ".ts" ? ["--import", typeScriptLoader()] : [],
      minThreads: options.threads,
      maxThreads: options.threads,
      recordTiming: false,
    });
    // A thread that dies between tasks, of a timer that an agent left behind, is replaced and has lost nothing.
    this.piscina.on("error", () => {});
  }

  /**
   * Runs a task to its end, again and again if need be, each time without the calls found to hang. `agents` tell the
   * task's agents from those of other tasks; without them, all tasks are taken to have the same ones.
   */
  async run<Name extends keyof Tasks>(name: Name, job: Job<Name>, agents?: readonly string[]): Promise<Result<Name>> {
    const hangs: HungCall[] = [];
    const pastOf: PastOf = (place) => this.pastOf(agents?.[place] ?? place);
    for (;;) {
      const answer = await this.attempt(name, job, hangs, pastOf);
      if ("result" in answer) {
        for (const message of answer.notes) this.note(message);
        if (answer.scripts) this.options.onScripts?.(answer.scripts);
        return answer.result as Result<Name>;
      }
      if ("refusal" in answer) throw new InputError(answer.refusal);
      hangs.push(answer);
      pastOf(answer.agent).hasHung = true;
      this.options.onHang?.(answer.agent, agents?.[answer.agent]);
    }
  }

  /** Ends every thread. Tasks that were running reject. */
  close(): Promise<void> {
    this.closed ??= this.piscina.destroy();
    return this.closed;
  }

  private pastOf(agent: string | number): Past {
    const past = this.pasts.get(agent) ?? { hasHung: false, slowest: 0 };
    this.pasts.set(agent, past);
    return past;
  }

  private note(message: string): void {
    if (!this.noted.has(message)) this.options.onNote?.(message);
    this.noted.add(message);
  }

  private async attempt(
    name: keyof Tasks,
    job: unknown,
    hangs: HungCall[],
    pastOf: PastOf,
  ): Promise<Answer | HungCall> {
    if (this.closed) throw new Error("the pool is closed");
    const pulse = makePulse();
    const leash = new AbortController();
    let stuck: Answer | HungCall | undefined;
    const stop = (cause: Answer | HungCall): void => {
      stuck ??= cause;
      leash.abort();
    };
    const watchdogs = [
      this.watch(pulse, pastOf, (call) => stop({ ...call, reason: "it gave no answer in time" })),
      watchRules(pulse, patienceWithRules(this.timeout), (refusal) => stop({ refusal })),
    ];
    try {
      const tellScripts = this.options.onScripts !== undefined;
      const watch = { pulse, hangs, timeout: this.timeout };
      return await this.piscina.run({ name, job, watch, tellScripts }, { signal: leash.signal });
    } catch (error) {
      if (this.closed) throw error;
      if (stuck) return stuck;
      const cause = error instanceof Error ? error.message : String(error);
      const call = readPulse(pulse);
      if (call) return { ...call, reason: `its thread died: ${cause}` };
      return { refusal: `a thread died outside any call to an agent: ${cause}` };
    } finally {
      for (const watchdog of watchdogs) clearInterval(watchdog);
    }
  }

  private watch(pulse: Int32Array, pastOf: PastOf, onStuck: (call: Call) => void): NodeJS.Timeout {
    let last: Call | undefined;
    let looks = 0;
    return setInterval(() => {
      const call = readPulse(pulse);
      if (call && call.agent === last?.agent && call.game === last.game && call.count === last.count) {
        if (++looks >= this.patience(pastOf(call.agent))) onStuck(call);
        return;
      }
      if (last) pastOf(last.agent).slowest = Math.max(pastOf(last.agent).slowest, looks);
      last = call;
      looks = 0;
    }, 1000 / LOOKS_PER_SECOND);
  }

  private patience({ hasHung, slowest }: Past): number {
    return (hasHung ? patienceAfterHang(this.timeout, slowest / LOOKS_PER_SECOND) : this.timeout) * LOOKS_PER_SECOND;
  }
}

function watchRules(pulse: Int32Array, seconds: number, onStuck: (refusal: string) => void): NodeJS.Timeout {
  let [last, still] = [readBeats(pulse), 0];
  return setInterval(() => {
    const beats = readBeats(pulse);
    still = beats !== undefined && beats === last && !readPulse(pulse) ? still + 1 : 0;
    last = beats;
    if (still < seconds) return;
    onStuck(
      `the game's own code has not returned in ${seconds} seconds: look for an endless loop in its rules or its suite, or raise --timeout if it is only slow`,
    );
  }, 1000);
}

/** For running the lab from its source. A worker does not inherit its parent's loader. */
function typeScriptLoader(): string {
  const code = `import { register } from "${import.meta.resolve("tsx/esm/api")}"; register();`;
  return `data:text/javascript,${encodeURIComponent(code)}`;
}
