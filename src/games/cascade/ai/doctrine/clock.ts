/** Who wins if nothing changes hands, and when. A side that is going to lose gives up its margins as that turn nears. */
import { dominionTurn } from "../../model/victory.ts";
import type { Plan } from "./plan.ts";

export function readClock(plan: Plan): void {
  const { opening, scores, side, turn, out } = plan.view;
  const { schedule, sides } = opening;
  const { totalStanding } = plan.view.gazette;
  const playing = [...scores.keys()].filter((other) => sides.some((of, seat) => of === other && !out.includes(seat)));
  const tenure = (of: number): number => scores[of].tenure + scores[of].standing * (schedule.horizon - turn + 1);

  for (const other of playing) {
    const winsOn = dominionTurn(schedule, scores[other], totalStanding, turn);
    if (winsOn === undefined) continue;
    plan.deadline = winsOn;
    if (other === side) plan.thoughts.push({ goal: `Win by Dominion on turn ${winsOn}`, verdict: "chosen" });
    else hurry(plan, `Stop a rival's Dominion by turn ${winsOn}`, winsOn);
    return;
  }
  const leader = playing.find((other) => other !== side && tenure(other) >= tenure(side));
  if (leader === undefined) return;
  hurry(plan, "Take more cities: Tenure is against us", schedule.horizon - (schedule.horizon >> 2));
}

function hurry(plan: Plan, goal: string, by: number): void {
  const { alarmTurns, desperation } = plan.weights;
  const left = Math.max(0, by - plan.view.turn);
  if (left >= alarmTurns) return;
  plan.prudence = desperation + Math.floor(((1000 - desperation) * left) / alarmTurns);
  plan.thoughts.push({ goal, verdict: "chosen", reason: `caution is down to ${Math.floor(plan.prudence / 10)}%` });
}
