/** `fairfoe/lab`: many matches and what they mean. */
export { runAudit } from "./audits/run.ts";
export type { Trial } from "./audits/seeds.ts";
export type { BenchRow } from "./benchmarks/measure.ts";
export { type BenchReport, runBench } from "./benchmarks/run.ts";
export type { AgentFault, MatchResult } from "./matches/result.ts";
export { runMatch } from "./matches/run.ts";
export type { Contest } from "./matches/seeds.ts";
export type { Figure, Limit } from "./probes/figure.ts";
export { type ProbeOptions, type ProbeReport, runProbe } from "./probes/run.ts";
export type { Inquiry } from "./probes/seeds.ts";
export type { Drills, Found, Measure, Rotation, Staged } from "./suite/drills.ts";
export type { AnySuite, Benchmark, Perturbation, Probe, SetupOptions, Sitting, Suite } from "./suite.ts";
export { Interruption, type RunOptions } from "./threads/long-run.ts";
export type { Field } from "./yaml.ts";
