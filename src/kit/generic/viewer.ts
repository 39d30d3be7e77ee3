/**
 * What every generic agent shares: it keeps its seat's view, and decides from that view and the turn's number alone.
 * Nothing carries over from one decision to the next, which costs a search its old tree and makes a resumed game exact.
 */
import type { AgentKind, AgentStart, Budget, Trace } from "../../core/agent.ts";
import { childSalt, type Salt } from "../../core/draw.ts";
import type { AnyGame, Seat } from "../../core/game.ts";
import { notPlain } from "../../core/plain.ts";

/** One decision, as a generic agent is asked for it. */
export interface Question extends Pick<AgentStart, "parameters" | "lessons"> {
  readonly seat: Seat;
  readonly view: unknown;
  /** Steps played so far, by any seat. */
  readonly turn: number;
  /** This decision's own salt. */
  readonly salt: Salt;
  readonly budget: Budget;
}

export interface Answer extends Partial<Pick<Trace, "thoughts" | "counts">> {
  readonly orders: unknown;
}

/** A view that JSON can hold, and the updates since. A view that it cannot hold is kept as its updates alone. */
interface Recollection {
  turn: number;
  view?: string;
  updates: string[];
}

export function viewer<Update, Orders>(
  game: AnyGame,
  kind: Omit<AgentKind<Update, Orders>, "create" | "version">,
  answer: (question: Question) => Answer | Promise<Answer>,
): AgentKind<Update, Orders> {
  return {
    ...kind,
    version: 1,
    create({ seat, salt, parameters, lessons, memory }) {
      const recalled = (memory as Recollection | undefined) ?? { turn: -1, updates: [] };
      let kept = { ...recalled, updates: [...recalled.updates] };
      let view: unknown = kept.view === undefined ? undefined : JSON.parse(kept.view);
      for (const update of kept.updates) view = game.absorb(view, JSON.parse(update));
      let trace: Trace = { thoughts: [], spent: 0 };
      return {
        observe(update) {
          kept.turn++;
          kept.updates.push(JSON.stringify(update));
          view = game.absorb(view, update);
        },
        decide(budget) {
          const { turn } = kept;
          const give = ({ orders, thoughts = [], counts }: Answer): Orders => {
            trace = { thoughts, spent: budget.spent, counts };
            return orders as Orders;
          };
          const given = answer({ seat, view, turn, salt: childSalt(salt, "turn", turn), budget, parameters, lessons });
          return given instanceof Promise ? given.then(give) : give(given);
        },
        save() {
          if (isTree(view, new Set()) && !notPlain(view, Number.isFinite)) {
            kept = { turn: kept.turn, view: JSON.stringify(view), updates: [] };
          }
          return { ...kept, updates: [...kept.updates] };
        },
        trace: () => trace,
      };
    },
  };
}

/** Whether no object is reached twice. JSON would turn one that is into two, and `absorb` may change only one. */
function isTree(value: unknown, seen: Set<unknown>): boolean {
  if (typeof value !== "object" || value === null) return true;
  if (seen.has(value)) return false;
  seen.add(value);
  return Object.values(value).every((item) => isTree(item, seen));
}
