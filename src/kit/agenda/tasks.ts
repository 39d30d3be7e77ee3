/**
 * What a mind means to do this turn, and in what order.
 *
 * A table of priorities is the whole default policy, so a change of behaviour is a change of data. Ties are left to
 * the order of creation, which makes a persona no more than a list of the families of task that it thinks of.
 */
import type { Gate } from "./client.ts";

export interface Task<Type extends string = string> {
  readonly type: Type;
  /** Reserves forces. Every task claims before any issues, and the client refuses orders meanwhile. */
  claim(): void;
  issue(): void;
}

/** Higher goes first. An override beats a tuned priority, which beats the table. */
export interface Priorities<Type extends string, T = Task<Type>> {
  readonly table: Readonly<Record<Type, number>>;
  readonly tuned?: Readonly<Partial<Record<Type, number>>>;
  /** A function judges each task of its type, and returns nothing to leave one alone. */
  readonly overrides?: Readonly<Partial<Record<Type, number | ((task: T) => number | undefined)>>>;
}

/** Makes the tasks of one kind that a situation calls for. */
export type Family<Situation, T> = (situation: Situation) => readonly T[];

/** The tasks of the families that a persona names, in its order. Other families are never asked. */
export function createTasks<Name extends string, Situation, T>(
  families: Readonly<Record<Name, Family<Situation, T>>>,
  persona: readonly NoInfer<Name>[],
  situation: Situation,
): T[] {
  return persona.flatMap((name) => families[name](situation));
}

export function priorityOf<Type extends string, T extends { readonly type: Type }>(
  { table, tuned, overrides }: Priorities<Type, T>,
  task: T,
): number {
  const override: number | ((task: T) => number | undefined) | undefined = overrides?.[task.type];
  const priority =
    (typeof override === "function" ? override(task) : override) ?? tuned?.[task.type] ?? table[task.type];
  if (priority === undefined) throw new Error(`No priority is set for tasks of type "${task.type}"`);
  return priority;
}

/** The tasks by descending priority. Equals keep the order in which they were created. */
export function rank<Type extends string, T extends { readonly type: Type }>(
  priorities: Priorities<Type, T>,
  tasks: readonly T[],
): T[] {
  return tasks
    .map((task) => ({ task, priority: priorityOf(priorities, task) }))
    .sort((a, b) => b.priority - a.priority)
    .map(({ task }) => task);
}

/** Ranks once and walks the list twice, to claim and then to issue. Returns the list. */
export function walk<Type extends string, T extends Task<Type>>(
  client: Gate,
  priorities: Priorities<Type, T>,
  tasks: readonly T[],
): T[] {
  const ranked = rank(priorities, tasks);
  client.withoutOrders(() => {
    for (const task of ranked) task.claim();
  });
  for (const task of ranked) task.issue();
  return ranked;
}
