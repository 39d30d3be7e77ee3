/** Runs the lab's tasks on worker threads, and is the watchdog over the agents in them. */
import { extname } from "node:path";
import { Piscina } from "piscina";
import { InputError } from "../../core/input-error.ts";
import { type Call, type HungCall, makePulse, readPulse } from "./heartbeat.ts";
import type { Answer, Tasks } from "./worker.ts";

export interface PoolOptions {
  readonly threads: number;
  /** Seconds that one call into an agent may take. */
  readonly timeout?: number;
  /** Hears of each hang as it is found, with the agent's place among the run's agents. */
  readonly onHang?: (agent: number) => void;
}

type Job<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Result<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

const TIMEOUT_SECONDS = 5;
/** Time is counted in looks and not read from a clock, so a suspended process finds no hang when it wakes. */
const LOOKS_PER_SECOND = 20;
/** An agent that has hung gets this much less time afterwards, but this much more than its slowest answer took. */
const SUSPICION = 10;

export class Pool {
  private readonly options: PoolOptions;
  private readonly piscina: Piscina;
  /** By agent. */
  private readonly hasHung: boolean[] = [];
  private readonly slowest: number[] = [];
  private closed: Promise<void> | undefined;

  constructor(options: PoolOptions) {
    const extension = extname(import.meta.url);
    this.options = options;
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

  /** Runs a task to its end, again and again if need be, each time without the calls found to hang. */
  async run<Name extends keyof Tasks>(name: Name, job: Job<Name>): Promise<Result<Name>> {
    const hangs: HungCall[] = [];
    for (;;) {
      const answer = await this.attempt(name, job, hangs);
      if ("result" in answer) return answer.result as Result<Name>;
      if ("refusal" in answer) throw new InputError(answer.refusal);
      hangs.push(answer);
      this.hasHung[answer.agent] = true;
      this.options.onHang?.(answer.agent);
    }
  }

  /** Ends every thread. Tasks that were running reject. */
  close(): Promise<void> {
    this.closed ??= this.piscina.destroy();
    return this.closed;
  }

  private async attempt(name: keyof Tasks, job: unknown, hangs: HungCall[]): Promise<Answer | HungCall> {
    if (this.closed) throw new Error("the pool is closed");
    const pulse = makePulse();
    const leash = new AbortController();
    let stuck: Call | undefined;
    const watchdog = this.watch(pulse, (call) => {
      stuck = call;
      leash.abort();
    });
    try {
      return await this.piscina.run({ name, job, watch: { pulse, hangs } }, { signal: leash.signal });
    } catch (error) {
      if (this.closed) throw error;
      if (stuck) return { ...stuck, reason: "it gave no answer in time" };
      const cause = error instanceof Error ? error.message : String(error);
      const call = readPulse(pulse);
      if (call) return { ...call, reason: `its thread died: ${cause}` };
      return { refusal: `a thread died outside any call to an agent: ${cause}` };
    } finally {
      clearInterval(watchdog);
    }
  }

  private watch(pulse: Int32Array, onStuck: (call: Call) => void): NodeJS.Timeout {
    let last: Call | undefined;
    let looks = 0;
    return setInterval(() => {
      const call = readPulse(pulse);
      if (call && call.agent === last?.agent && call.game === last.game && call.count === last.count) {
        if (++looks >= this.patience(call.agent)) onStuck(call);
        return;
      }
      if (last) this.slowest[last.agent] = Math.max(this.slowest[last.agent] ?? 0, looks);
      last = call;
      looks = 0;
    }, 1000 / LOOKS_PER_SECOND);
  }

  private patience(agent: number): number {
    const full = (this.options.timeout ?? TIMEOUT_SECONDS) * LOOKS_PER_SECOND;
    if (!this.hasHung[agent]) return full;
    return Math.min(full, Math.max(full / SUSPICION, LOOKS_PER_SECOND / 2, (this.slowest[agent] ?? 0) * SUSPICION));
  }
}

/** For running the lab from its source. A worker does not inherit its parent's loader. */
function typeScriptLoader(): string {
  const code = `import { register } from "${import.meta.resolve("tsx/esm/api")}"; register();`;
  return `data:text/javascript,${encodeURIComponent(code)}`;
}
