/** `fairfoe/lab`: many matches and what they mean. */
export { runAudit } from "./audits/run.ts";
export type { Trial } from "./audits/seeds.ts";
export type { BenchRow } from "./benchmarks/measure.ts";
export { type BenchReport, runBench } from "./benchmarks/run.ts";
export type { AgentFault, MatchResult } from "./matches/result.ts";
export { runMatch } from "./matches/run.ts";
export type { Contest } from "./matches/seeds.ts";
export type { AnySuite, Benchmark, Perturbation, SetupOptions, Suite } from "./suite.ts";
export { Interruption, type RunOptions } from "./threads/long-run.ts";
