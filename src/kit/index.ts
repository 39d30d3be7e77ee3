export { type Block, type Command, type Costs, type Ledger, OrderClient } from "./agenda/client.ts";
export { type Phase, runPhases, type Submission } from "./agenda/phases.ts";
export { createTasks, type Family, type Priorities, priorityOf, rank, type Task, walk } from "./agenda/tasks.ts";
export { type Cluster, type Clustering, clusterContacts } from "./belief/clusters.ts";
export { Fog } from "./belief/fog.ts";
export {
  type Contact,
  expectedStrength,
  followTrails,
  spreadUnaccounted,
  type Trail,
  type Unaccounted,
  unaccountedStrength,
  type Watch,
} from "./belief/trails.ts";
export { extendTrend, slopeOf, turnsUntil } from "./belief/trends.ts";
export { DistanceField, type Graph, UNREACHABLE } from "./distance-field.ts";
export {
  chooseAim,
  type FireDecision,
  type Geometry,
  isDangerClose,
  mustCheckFire,
  type Situation,
  type Weapon,
} from "./fire-control.ts";
export { genericAgent, LEVELS, type Level } from "./generic/agent.ts";
export { bestResponse } from "./generic/antagonists.ts";
export { randomAgent } from "./generic/random.ts";
export { type AgentWorker, Cancelled, type Port, serveAgent, WorkerPlayer } from "./generic/worker.ts";
export {
  type Address,
  bandAfter,
  drawIndex,
  extendStreak,
  mix,
  offsetThresholds,
  shortlist,
  type Temper,
  type Weighted,
} from "./mixing.ts";
export { type Solution, solveMatrix } from "./regret.ts";
export { type Claim, Reservations } from "./reservations.ts";
