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
  /** The agent file that it was read from, if any. */
  readonly origin?: Origin;
}

/** What only the game can check of an agent file, and where to point if that fails. */
export interface Origin {
  readonly file: string;
  readonly game?: string;
  /** The rules that its weights were tuned for. */
  readonly rulesVersion?: number;
  /** By part: "game", "agent", "weights.NAME" and "without.NAME". */
  readonly lines: Readonly<Record<string, number>>;
}

/** A bare string is a spec with only its `agent`. */
export type Entrant = string | AgentSpec;

export function specOf(entrant: Entrant): AgentSpec {
  return typeof entrant === "string" ? { agent: entrant } : entrant;
}
