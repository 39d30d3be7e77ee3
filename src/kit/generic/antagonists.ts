/** Opponents that look for the commonest holes, in any game. Each counts `trick` when it really plays its trick. */
import type { AgentKind, AnyAgentKind } from "../../core/agent.ts";
import { childSalt } from "../../core/draw.ts";
import type { AnyGame } from "../../core/game.ts";
import { AgentPlayer, type Decision } from "../../core/player.ts";
import { searcher } from "./agent.ts";
import { answerWith, greedyTurn, type Judge } from "./greed.ts";
import type { Lookahead } from "./lookahead.ts";
import { needing } from "./needs.ts";
import { search } from "./search.ts";
import { survey } from "./survey.ts";
import type { Answer } from "./viewer.ts";

const GREEDY_WORLDS = 4;
/** A model thinks with at most this share of the best response's budget, and one that must be awaited costs as much. */
const MODEL_SHARE = 1 / 16;
/** The least that asking a model costs, in steps. */
const ASKING = 30;

/** It never gives an order. An agent should beat it, and not wait for an attack that does not come. */
export const passiveAgent: AgentKind<unknown, never> = {
  name: "generic-passive",
  version: 1,
  create: () => ({
    observe() {},
    decide: () => undefined,
    save: () => null,
    trace: () => ({ thoughts: [], spent: 0, counts: { trick: 1 } }),
  }),
};

/** It takes whatever gains most at once, and gives no thought to a reply. */
export function greedyAgent(game: AnyGame): AnyAgentKind {
  const name = "generic-greedy";
  return searcher(needing(game, name, "imagine", "choices"), name, "normal", (begin) => {
    const look = begin();
    const judge: Judge = (orders, world) =>
      look.worth(look.after(look.world(world), look.joint(look.seat, orders)), look.seat);
    const { length } = survey(look);
    const plan = greedyTurn(look, look.own, judge, look.certain ? 1 : GREEDY_WORLDS, look.left, length);
    const answer = answerWith(plan);
    return { ...answer, counts: { trick: Number(judge(answer.orders, 0) > judge(undefined, 0)) } };
  });
}

/** The hard level, taking every other seat to be played by `model`. The model sees only imagined worlds. */
export function bestResponse<Update, Orders>(
  game: AnyGame,
  model: AgentKind<Update, Orders>,
): AgentKind<Update, Orders> {
  const name = "generic-best-response";
  return searcher(needing(game, name, "imagine", "choices"), name, "hard", (begin, { parameters, budget }) => {
    const { spent } = budget;
    const replies: Reply[] = [];
    // A search cannot wait. When a model must be awaited the search is dropped, and repeated with the answer at hand.
    const attempt = (): Answer | Promise<Answer> => {
      budget.spent = spent;
      const look = begin();
      const asked = consulting(look, model, replies);
      try {
        return { ...search(look, parameters), counts: { trick: Number(asked() > 0) } };
      } catch (thrown) {
        if (thrown instanceof Promise) return thrown.then(attempt);
        throw thrown;
      }
    };
    return attempt();
  });
}

interface Reply {
  /** JSON text; none for a pass. */
  readonly orders?: string;
  readonly cost: number;
}

/** Gives a lookahead its model, whose first answers are `replies`. Returns a count of the questions put. */
function consulting(look: Lookahead, model: AnyAgentKind, replies: Reply[]): () => number {
  const share = Math.ceil(look.budget.limit * MODEL_SHARE);
  const budget = model.budget === undefined ? undefined : Math.min(model.budget, share);
  let asked = 0;
  look.model = (future, seat, sample) => {
    if (asked === replies.length) {
      const salt = childSalt(look.salt, "model", sample * look.seats + seat);
      const decision = decisionOf(new AgentPlayer(model, { seat, salt, stream: future.stream(seat), budget }));
      if (decision instanceof Promise) throw decision.then(({ orders }) => replies.push({ orders, cost: share }));
      replies.push({ orders: decision.orders, cost: Math.min(decision.trace?.spent ?? 0, share) });
    }
    const { orders, cost } = replies[asked++];
    look.budget.spent += Math.max(cost, ASKING * look.price);
    const checked = orders === undefined ? undefined : look.game.validate(future.view(seat), JSON.parse(orders));
    return checked?.ok ? checked.value : undefined;
  };
  return () => asked;
}

/** A model that fails passes, as it would at the table. */
function decisionOf(player: AgentPlayer): Decision | Promise<Decision> {
  try {
    const decision = player.decide();
    return decision instanceof Promise ? decision.catch(() => ({})) : decision;
  } catch {
    return {};
  }
}
