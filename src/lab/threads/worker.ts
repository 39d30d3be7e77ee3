/** What a worker thread can be asked to do. Other people's modules are loaded here, and never by the caller. */
import { InputError } from "../../core/input-error.ts";
import { auditSeed, openAudit } from "../audits/seeds.ts";
import { listBenchmarks, signBehaviour, timeBenchmark } from "../benchmarks/measure.ts";
import { openMatch, playSeeds } from "../matches/seeds.ts";
import { judgeSamples, openProbe, sampleSeeds } from "../probes/seeds.ts";
import type { Watch } from "./heartbeat.ts";

const TASKS = {
  openMatch,
  playSeeds,
  openAudit,
  auditSeed,
  openProbe,
  sampleSeeds,
  judgeSamples,
  listBenchmarks,
  timeBenchmark,
  signBehaviour,
};

export type Tasks = typeof TASKS;
/** An error loses its class between threads, so an InputError travels as a refusal. */
export type Answer = { readonly result: unknown } | { readonly refusal: string };

// Standard output is for results: what a game or an agent prints goes to standard error.
process.stdout.write = process.stderr.write.bind(process.stderr);

export default async function run(task: { name: keyof Tasks; job: never; watch: Watch }): Promise<Answer> {
  try {
    return { result: await TASKS[task.name](task.job, task.watch) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
