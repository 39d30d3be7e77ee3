/** Standing orders in plain words. */
import type { Posture, Reflex, Sanctions } from "../model/duty.ts";
import { RULES, UNITS } from "../model/table.ts";
import { type Mandate, mandateOf } from "../view/mandate.ts";
import type { KnownUnit, View } from "../view/view.ts";
import { capitalise, count, describeOrder, percent, placeName, unitName } from "./words.ts";

export const REFLEXES: Readonly<Record<Reflex, string>> = {
  withdraw: "Withdrawing from a stronger enemy",
  "take cover": "Taking cover until its disorder falls",
  regroup: "Regrouping on its Formation",
};

export function describePosture(view: View, posture: Posture): string {
  const place = (tile: number): string => placeName(view, tile);
  switch (posture.is) {
    case "march":
      return `march to ${place(posture.to)}${posture.followOn ? `, then ${describePosture(view, posture.followOn)}` : ""}`;
    case "screen":
      return `screen the ${posture.area ? "area" : "line"} from ${place(posture.from)} to ${place(posture.to)}`;
    case "survey":
      return posture.around
        ? `survey within ${count(posture.around.radius, "tile")} of ${place(posture.around.tile)}`
        : "survey the unexplored map";
    case "garrison":
      return `garrison ${posture.city === undefined ? "whichever city needs it" : place(posture.city)}`;
    case "escort": {
      const ward = view.board.units[posture.unit];
      return `escort ${ward ? unitName(view, ward) : "a unit that is gone"}`;
    }
    case "reserve":
      return `wait in reserve at ${place(posture.at)}, and close on enemies within ${count(posture.radius, "tile")}`;
  }
}

/** Who gave a unit its Posture. */
export function postureSource({ duty }: KnownUnit, { formation, posting, role }: Mandate): string {
  if (duty.detached && posting) return `Left behind by ${posting.name} until the city can spare it`;
  if (duty.posture) {
    const group = formation ?? posting;
    return group ? `Its own, in place of ${group.name}'s` : "Its own";
  }
  if (formation) return `From the Formation ${formation.name}, in its ${capitalise(role ?? "main")}`;
  return `From the Posting ${posting?.name}${duty.present ? "" : ", which it has yet to reach"}`;
}

/** The Sanctions that bear on a unit of this type, as sentences. */
export function describeSanctions({ type }: KnownUnit, { sanctions, formation }: Mandate): string {
  const { engagement, risk, seize, fires } = sanctions;
  const shy = engagement === "never";
  const lines = [
    type === UNITS.rockets && !shy
      ? `Picks its own safe targets, and ${fires === "ask" ? "asks before it fires" : "fires without asking"}`
      : type.range > 0
        ? shy || engagement === "defend"
          ? "Holds its fire"
          : "Picks its own targets"
        : !type.helpless && describeEngagement(sanctions),
    type.move > 0 &&
      (risk === "bold"
        ? "Stands its ground"
        : `Withdraws if its share of a fight would be under ${percent(RULES.command.risk[risk].share)}`),
    type.line &&
      type.range === 0 &&
      { never: "Takes no cities", undefended: "Takes undefended cities", free: "May storm cities" }[seize],
    formation?.sanctions?.pace === "concentrated" && `Keeps within ${RULES.command.cohesion} tiles of its Formation`,
  ];
  return lines.flatMap((line) => (line ? `${line}.` : [])).join(" ");
}

function describeEngagement({ engagement, odds }: Sanctions): string {
  return {
    never: "Avoids every fight",
    defend: "Fights only if attacked",
    favourable: `Attacks when it and its friends have a ${percent(odds)} chance or better`,
    always: "Attacks whatever it can reach",
  }[engagement];
}

/** The top of a unit's order stack, in one line; nothing for a unit with no orders. */
export function describeDuty(view: View, unit: KnownUnit): string | undefined {
  const { salvo, reflex } = unit.duty;
  if (unit.order) return describeOrder(view, unit.order);
  if (salvo) return `Second salvo on ${placeName(view, salvo.aim)}`;
  const mandate = mandateOf(view, unit);
  if (!mandate?.posture) return undefined;
  const group = unit.duty.posture ? undefined : (mandate.formation ?? mandate.posting);
  const doing = reflex ? REFLEXES[reflex] : describePosture(view, mandate.posture).replace(/, and close on.*/, "");
  return group ? `${group.name}: ${doing}` : capitalise(doing);
}
