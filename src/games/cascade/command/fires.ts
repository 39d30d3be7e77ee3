/** Automated Rockets: asking the gate for an aim, and calling for approval where that is wanted. */
import type { CallForFire, Sanctions } from "../model/duty.ts";
import { distance, type Tile } from "../model/grid.ts";
import { RULES } from "../model/table.ts";
import { planFire } from "../view/fire-plan.ts";
import type { KnownUnit, View } from "../view/view.ts";
import { amendDuty, type Desk } from "./desk.ts";

export function answerCall(desk: Desk, rockets: KnownUnit, answer: "approve" | "deny"): void {
  if (!rockets.duty.call) return;
  const call = { aim: rockets.duty.call.aim, turn: desk.view.turn, answer };
  const denied = denials(desk.view, rockets).filter(({ aim }) => aim !== call.aim);
  if (answer === "deny") denied.push(call);
  amendDuty(desk, rockets, { call, denied: denied.length > 0 ? denied : undefined });
}

/** An aim to open fire on; "waiting" for an answer to its call; or nothing if it has no mission. */
export function directFire(desk: Desk, rockets: KnownUnit, { fires }: Sanctions): Tile | "waiting" | undefined {
  const { view, news } = desk;
  const { call } = rockets.duty;
  const covers = (asked: CallForFire, aim: Tile): boolean =>
    distance(view.board.grid, asked.aim, aim) <= RULES.rockets.reaim;
  const denied = denials(view, rockets);
  const isOpen = (aim: Tile): boolean => !denied.some((denial) => covers(denial, aim));

  const approved = call?.answer === "approve" ? planFire(view, rockets, (aim) => covers(call, aim)) : undefined;
  const decision = approved?.verdict === "fire" ? approved : planFire(view, rockets, isOpen);
  const unsafe = [approved, decision].find((tried) => tried?.verdict === "withheld");
  if (unsafe) news.events.push({ type: "fires", unit: rockets.id, aim: unsafe.aim, what: "withheld" });

  if (decision.verdict === "fire" && decision !== approved && fires === "ask") {
    amendDuty(desk, rockets, { call: { aim: decision.aim, turn: view.turn } });
    news.events.push({ type: "fires", unit: rockets.id, aim: decision.aim, what: "called" });
    return "waiting";
  }
  if (call && (call.answer !== "deny" || isOpen(call.aim))) amendDuty(desk, rockets, { call: undefined });
  return decision.verdict === "fire" ? decision.aim : undefined;
}

function denials({ turn }: View, { duty }: KnownUnit): CallForFire[] {
  return (duty.denied ?? []).filter((denial) => turn - denial.turn < RULES.rockets.deniedTurns);
}
