/** Picks the search that suits the position. No one search is strong both where turns are long and where they are short. */
import type { Weights } from "../../core/agent.ts";
import type { Choice } from "../../core/game.ts";
import { answerWith, shuffled } from "./greed.ts";
import { improvedTurn } from "./improve.ts";
import type { Lookahead } from "./lookahead.ts";
import { minimax } from "./minimax.ts";
import { type Survey, survey, wholeTurns } from "./survey.ts";
import { mixedTurn } from "./together.ts";
import { Tree } from "./tree.ts";
import type { Answer } from "./viewer.ts";

/** Without guidance, this share of the work may go on proving results before the rest goes on sampling. */
const PROVING = 0.5;
/** When the result is proved, this share of the rest picks the line in which the opponent is likeliest to slip. */
const POLISH = 0.1;

export function search(look: Lookahead, parameters: Weights): Answer {
  const found = survey(look);
  const turns = found.wide ? undefined : wholeTurns(look.own);
  if (turns) return chooseAmong(look, shuffled(turns, look.salt, 0), found, parameters.exploration);
  if (!found.guided) return new Tree(look, false, parameters.exploration).search(0);
  const alone = look.toAct(look.world(0)).length === 1;
  return answerWith(alone ? improvedTurn(look, found, parameters.caution) : mixedTurn(look, found));
}

function chooseAmong(look: Lookahead, turns: Choice<unknown>[], found: Survey, exploration: number): Answer {
  const { guided, simultaneous } = found;
  const exact = look.certain && look.seats === 2 && !simultaneous && !look.model && turns.length > 1;
  const finding = exact ? minimax(look, turns, guided ? 0 : look.left * (1 - PROVING), !guided) : undefined;
  const best = finding?.best ?? turns;
  if (best.length > 1 && !(finding && guided)) {
    return new Tree(look, guided, exploration, best).search(finding?.proved ? look.left * (1 - POLISH) : 0);
  }
  const [{ label, orders }] = best;
  const reason = finding ? `looked ${finding.depth} steps ahead` : "there is no other turn";
  return { orders, thoughts: [{ goal: label, verdict: "chosen", score: finding?.worth, reason }] };
}
