/** What a worker thread can be asked to do. Other people's modules are loaded here, and never by the caller. */
import { InputError } from "../../core/input-error.ts";
import { auditSeed, openAudit } from "../audits/seeds.ts";
import { listBenchmarks, signBehaviour, timeBenchmark } from "../benchmarks/measure.ts";
import { listCells } from "../calibrate/cells.ts";
import { tryContract } from "../check/contract.ts";
import { openDrills, playDrill } from "../drills/seeds.ts";
import { planGauntlet } from "../gauntlet/plan.ts";
import { openHunt } from "../hunt/pack.ts";
import { openMatch, playSeeds, playSeedsAsText, studyAgent } from "../matches/seeds.ts";
import { pairAgents } from "../matrix/pairings.ts";
import { openMine, sketchFiles } from "../mine/sketch.ts";
import { modulesLoaded } from "../modules.ts";
import { judgeSamples, openProbe, sampleSeeds } from "../probes/seeds.ts";
import { stampModule } from "../remote/stamp.ts";
import { openTune } from "../tune/tunable.ts";
import { loadedScripts } from "./fingerprint.ts";
import { beating, type Watch } from "./heartbeat.ts";
import { takeNotes } from "./notes.ts";
import { catchStrays } from "./strays.ts";

const TASKS = {
  openMatch,
  playSeeds,
  playSeedsAsText,
  studyAgent,
  planGauntlet,
  pairAgents,
  openAudit,
  auditSeed,
  tryContract,
  openDrills,
  playDrill,
  openProbe,
  sampleSeeds,
  judgeSamples,
  openTune,
  openHunt,
  listCells,
  openMine,
  sketchFiles,
  listBenchmarks,
  timeBenchmark,
  signBehaviour,
  stampModule,
};

/** These may rightly keep a thread busy for long, and their commands take no timeout. */
const UNWATCHED: readonly (keyof Tasks)[] = ["timeBenchmark", "signBehaviour", "sketchFiles"];

export type Tasks = typeof TASKS;
/** An error loses its class between threads, so an InputError travels as a refusal. */
export type Answer =
  | { readonly result: unknown; readonly notes: readonly string[]; readonly scripts?: readonly string[] }
  | { readonly refusal: string };

interface Task {
  readonly name: keyof Tasks;
  readonly job: never;
  readonly watch: Watch;
  /** Whether to tell which scripts are loaded, whenever there are more modules than at the last telling. */
  readonly tellScripts: boolean;
}

let modulesTold = 0;

// Standard output is for results: what a game or an agent prints goes to standard error.
process.stdout.write = process.stderr.write.bind(process.stderr);
catchStrays();

export default async function run(task: Task): Promise<Answer> {
  try {
    const work = async (): Promise<unknown> => TASKS[task.name](task.job, task.watch);
    const result = await (UNWATCHED.includes(task.name) ? work() : beating(task.watch.pulse, work));
    const scripts = task.tellScripts && modulesLoaded() > modulesTold ? loadedScripts() : undefined;
    modulesTold = modulesLoaded();
    return { result, notes: takeNotes(), scripts };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
