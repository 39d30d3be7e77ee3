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
export { randomAgent } from "./generic/random.ts";
