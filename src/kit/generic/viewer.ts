/**
 * What the generic agents share: each keeps its seat's view, and decides from that and the turn's number alone.
 * Nothing carries over from one decision to the next, which costs a search its old tree and makes a resumed game exact.
 */
import type { AgentKind, AgentStart, Budget, Trace } from "../../core/agent.ts";
import { childSalt, type Salt } from "../../core/draw.ts";
import type { AnyGame } from "../../core/game.ts";
import { Recollection } from "./recollection.ts";

export interface Question extends Pick<AgentStart, "seat" | "parameters"> {
  readonly view: unknown;
  /** This decision's own salt. */
  readonly salt: Salt;
  readonly budget: Budget;
}

export interface Answer extends Partial<Pick<Trace, "thoughts" | "counts">> {
  readonly orders: unknown;
}

export type Answerer = (question: Question) => Answer | Promise<Answer>;

/** `makeAnswerer` is called once for each seat that the kind plays. */
export function viewer<Update, Orders>(
  game: AnyGame,
  kind: Omit<AgentKind<Update, Orders>, "create" | "version">,
  makeAnswerer: () => Answerer,
): AgentKind<Update, Orders> {
  return {
    ...kind,
    version: 1,
    create({ seat, salt, parameters, memory }) {
      const known = new Recollection(game, memory);
      const answer = makeAnswerer();
      let trace: Trace = { thoughts: [], spent: 0 };
      return {
        observe: (update) => void known.observe(update),
        decide(budget) {
          const give = ({ orders, thoughts = [], counts }: Answer): Orders => {
            trace = { thoughts, spent: budget.spent, counts };
            return orders as Orders;
          };
          const given = answer({
            seat,
            parameters,
            budget,
            view: known.view,
            salt: childSalt(salt, "turn", known.turn),
          });
          return given instanceof Promise ? given.then(give) : give(given);
        },
        save: () => known.save(),
        trace: () => trace,
      };
    },
  };
}
