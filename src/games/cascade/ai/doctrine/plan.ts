/** One turn of `doctrine`'s thinking. */
import type { Desk } from "../staff/desk.ts";
import type { Weights } from "./weights.ts";

export interface Plan extends Desk {
  readonly weights: Weights;
}
