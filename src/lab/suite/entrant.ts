/** Names an agent as plain data, so that any thread or machine can make the same one. */
import type { Weights } from "../../core/agent.ts";

export interface AgentSpec {
  /** A name in the suite, a generic agent's name, a module's file URL, or `exec:COMMAND`. */
  readonly agent: string;
  /** What reports call it, if not by its own name. */
  readonly name?: string;
  /** Changes to its default weights. */
  readonly weights?: Weights;
  /** Skills to switch off. */
  readonly without?: readonly string[];
  /** Its allowance of work for each decision. */
  readonly budget?: number;
  /** Handed to the agent as it starts each game. */
  readonly lessons?: unknown;
  /** The agent that it takes its opponent to be, for a best response. */
  readonly model?: Entrant;
}

/** A bare string is a spec with only its `agent`. */
export type Entrant = string | AgentSpec;
