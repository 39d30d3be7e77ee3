/** Cascade's rows of `fairfoe bench`. */
import type { Benchmark } from "../../../../lab/suite.ts";
import { command } from "./command.ts";
import { rollout } from "./front.ts";
import { activation, prediction, resolution } from "./play.ts";

export const benchmarks: readonly Benchmark[] = [
  activation,
  resolution,
  prediction,
  command("cascade.command", 1),
  command("cascade.command.x10", 10),
  rollout(20),
  rollout(40),
];
