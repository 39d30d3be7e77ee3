/** Automated Rockets: asking the gate for an aim, and calling for approval where that is wanted. */
import type { Sanctions } from "../model/duty.ts";
import { distance, type Tile } from "../model/grid.ts";
import { RULES } from "../model/table.ts";
import { planFire } from "../view/fire-plan.ts";
import type { KnownUnit } from "../view/view.ts";
import { amendDuty, type Desk } from "./desk.ts";

/** An aim to open fire on; "waiting" for an answer to its call; or nothing if it has no mission. */
export function directFire(desk: Desk, rockets: KnownUnit, { fires }: Sanctions): Tile | "waiting" | undefined {
  const { view, news } = desk;
  const { call } = rockets.duty;
  const nearCall = (aim: Tile): boolean => !!call && distance(view.board.grid, call.aim, aim) <= RULES.rockets.reaim;
  const denied = call?.answer === "deny" && view.turn - call.turn < RULES.rockets.deniedTurns;

  const approved = call?.answer === "approve" ? planFire(view, rockets, nearCall) : undefined;
  const decision =
    approved?.verdict === "fire" ? approved : planFire(view, rockets, (aim) => !denied || !nearCall(aim));
  const unsafe = [approved, decision].find((tried) => tried?.verdict === "withheld");
  if (unsafe) news.events.push({ type: "fires", unit: rockets.id, aim: unsafe.aim, what: "withheld" });

  if (decision.verdict === "fire" && decision !== approved && fires === "ask") {
    amendDuty(desk, rockets, { call: { aim: decision.aim, turn: view.turn } });
    news.events.push({ type: "fires", unit: rockets.id, aim: decision.aim, what: "called" });
    return "waiting";
  }
  if (!denied) amendDuty(desk, rockets, { call: undefined });
  return decision.verdict === "fire" ? decision.aim : undefined;
}
