/** A turn as a list of named phases. One of them submits, and from its start a phase can only update memory. */
import type { Block, Command, OrderClient } from "./client.ts";

export interface Phase<Turn> {
  readonly name: string;
  /** The block is submitted as this phase starts, before it runs. */
  readonly submits?: boolean;
  run?(turn: Turn): void;
}

export interface Submission<C> extends Block<C> {
  /** How many writes were refused in each phase that had any. */
  readonly refused: Readonly<Record<string, number>>;
}

/** Opens a block and runs every phase in order. Exactly one must submit. */
export function runPhases<C extends Command, Turn>(
  client: OrderClient<C>,
  phases: readonly Phase<Turn>[],
  turn: Turn,
): Submission<C> {
  const at = phases.findIndex(({ submits }) => submits);
  if (at < 0 || at !== phases.findLastIndex(({ submits }) => submits))
    throw new Error("Exactly one phase of a turn must submit");
  const refused: Record<string, number> = {};
  const run = (phase: Phase<Turn>): void => {
    const before = client.save().refused;
    phase.run?.(turn);
    const count = client.save().refused - before;
    if (count > 0) refused[phase.name] = (refused[phase.name] ?? 0) + count;
  };
  client.open();
  phases.slice(0, at).forEach(run);
  const block = client.submit();
  phases.slice(at).forEach(run);
  return { ...block, refused };
}
