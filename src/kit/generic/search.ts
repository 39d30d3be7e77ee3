/** Picks the search that suits the position. No one search is strong both where turns are long and where they are short. */
import type { Weights } from "../../core/agent.ts";
import { answerWith, shuffled } from "./greed.ts";
import { improvedTurn } from "./improve.ts";
import type { Lookahead } from "./lookahead.ts";
import { minimax, wholeTurns } from "./minimax.ts";
import { survey } from "./survey.ts";
import { mixedTurn } from "./together.ts";
import { Tree } from "./tree.ts";
import type { Answer } from "./viewer.ts";

/** Without guidance, this share of the work may go on proving results before the rest goes on sampling. */
const PROVING = 0.5;
/** When the result is proved, sampling only picks the line in which the opponent is likeliest to slip. */
const POLISH = 0.1;

export function search(look: Lookahead, parameters: Weights): Answer {
  const { wide, guided, simultaneous, length } = survey(look);
  if (length === 0) return { orders: undefined };
  if (wide && guided) {
    const alone = look.toAct(look.world(0)).length === 1;
    return answerWith(alone ? improvedTurn(look, length, parameters) : mixedTurn(look, length));
  }
  if (wide) return new Tree(look, look.own, guided, parameters.exploration).search();

  const turns = shuffled(wholeTurns(look.own), look.salt, 0);
  const exact = look.certain && look.seats === 2 && !simultaneous && !look.model && turns.length > 1;
  const finding = exact ? minimax(look, turns, guided ? 0 : look.left * (1 - PROVING), !guided) : undefined;
  const best = finding?.best ?? turns;
  if (best.length === 1 || (finding && guided)) {
    const reason = finding ? `looked ${finding.depth} steps ahead` : "the only turn";
    return {
      orders: best[0].orders,
      thoughts: [{ goal: best[0].label, verdict: "chosen", score: finding?.worth, reason }],
    };
  }
  const tree = new Tree(look, (soFar) => (soFar === undefined ? best : []), guided, parameters.exploration);
  return tree.search(finding?.proved ? look.left * (1 - POLISH) : 0);
}
