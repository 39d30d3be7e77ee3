/** Cascade's rows of `fairfoe bench`. */

import type { Benchmark } from "../../../../lab/suite.ts";
import { command } from "./command.ts";
import { rollout } from "./front.ts";
import { activation, prediction, resolution } from "./play.ts";
import { meanTurn, worstTurn } from "./turn.ts";

export const benchmarks: readonly Benchmark[] = [
  meanTurn("cascade.turn", 1),
  worstTurn,
  meanTurn("cascade.turn.x10", 10),
  activation,
  resolution,
  prediction,
  command("cascade.command", 1),
  command("cascade.command.x10", 10),
  rollout(20),
  rollout(40),
];
