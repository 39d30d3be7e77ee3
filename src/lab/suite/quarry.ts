/** The family of opponents in which `hunt` looks for the best response to an agent. */
import type { AgentKind } from "../../core/agent.ts";

export interface Quarry<Update, Orders> {
  /**
   * One agent that can play every trick. Its `skills` are the tricks, which `hunt` tries in combination, and its
   * weights are searched as `tune` would. It is also an agent of the suite, under its own name.
   */
  readonly agent: AgentKind<Update, Orders>;
}
