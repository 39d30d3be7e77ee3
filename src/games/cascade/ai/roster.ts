/** What can be said of the agents without loading any, so that a page can offer them and a Worker alone holds one. */
import type { PersonaName } from "./planner/personas.ts";
import type { Tier } from "./planner/skills.ts";

/** What `default` means, in the lab and in a drill that the app stages. */
export const DEFAULT_AGENT = "overlord";

/** The activations that a turn's rollouts may take. A small map uses a quarter of either. */
export const BUDGET = 12_000;
export const PHONE_BUDGET = BUDGET / 4;

/** A persona's own name is the top tier's, and a lower tier goes before it: `guns`, `veteran-guns`. */
export function agentName(tier: Tier, persona?: PersonaName): string {
  return !persona ? tier : tier === "overlord" ? persona : `${tier}-${persona}`;
}
