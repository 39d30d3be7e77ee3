/**
 * What a seat did in each turn and what came of it, in few enough kinds that games can be compared. Only the seat's
 * own deeds are named: what it suffered is among its enemy's moves, unless it brought that on itself.
 */
import type { Seat } from "../../../core/game.ts";
import type { Orders } from "../model/orders.ts";
import { NEUTRAL, type UnitId } from "../model/pieces.ts";
import type { UnitKind } from "../model/table.ts";
import type { Event, Party } from "../view/events.ts";
import type { Update } from "../view/update.ts";

/** An attack by this many units in one turn is a massed one. */
const MASSED = 4;
const CLASHES = { held: "repulsed", broke: "broke through", withdrew: "the enemy withdrew" };

export const MISTAKES = ["attack: lost the attacker", "salvo: hit friends", "let a city revolt", "left a unit cut off"];

export function moves(stream: readonly Update[]): string[][] {
  const seat = stream[0].opening?.seat ?? 0;
  const own = new Map<UnitId, UnitKind>();
  return stream.map(({ units, accepted, events }) => {
    for (const { id, owner, kind } of units) if (owner === seat) own.set(id, kind);
    const kindOf = (party: Party | undefined): UnitKind | undefined => party && own.get(party.unit);
    const attackers = new Set<UnitId>();
    const kinds = new Set(decrees(accepted));
    /** The latest exchange: whoever falls next fell in it. */
    let exchange: Event | undefined;
    for (const event of events) {
      if ("attacker" in event || "defender" in event) exchange = event;
      if (event.type === "clash" && event.attacker && kindOf(event.attacker)) attackers.add(event.attacker.unit);
      const kind = event.type === "destroyed" ? fall(event, exchange, seat, kindOf) : deed(event, seat, own, kindOf);
      if (kind) kinds.add(kind);
    }
    if (attackers.size >= MASSED) kinds.add("massed attack");
    return [...kinds];
  });
}

type KindOf = (party: Party | undefined) => UnitKind | undefined;

function decrees(orders: Orders | null): string[] {
  return (orders?.cities ?? []).flatMap(({ levy, build }) => [
    ...(levy ? ["levied"] : []),
    ...(build === "greatWork" ? ["began a Great Work"] : []),
  ]);
}

function fall(
  { unit, owner, fate }: Event & { type: "destroyed" },
  exchange: Event | undefined,
  seat: Seat,
  kindOf: KindOf,
): string | undefined {
  const attacker = exchange && "attacker" in exchange ? exchange.attacker : undefined;
  if (!kindOf(attacker) || (fate !== "losses" && fate !== "no retreat")) return undefined;
  if (attacker?.unit === unit) return exchange?.type === "clash" ? "attack: lost the attacker" : undefined;
  if (owner === seat || owner === NEUTRAL) return undefined;
  return fate === "no retreat" ? "killed a unit with no retreat" : "killed a unit";
}

function deed(event: Event, seat: Seat, own: ReadonlyMap<UnitId, UnitKind>, kindOf: KindOf): string | false {
  switch (event.type) {
    case "clash": {
      const attacker = kindOf(event.attacker);
      if (attacker) return !!event.result && `${attacker} attack: ${CLASHES[event.result]}`;
      return event.result === "withdrew" && !!kindOf(event.defender) && "withdrew from an attack";
    }
    case "bombardment":
      return !!kindOf(event.attacker) && `${kindOf(event.attacker)} bombardment`;
    case "salvo":
      if (!kindOf(event.attacker)) return false;
      return event.hits.some(kindOf) ? "salvo: hit friends" : "salvo";
    case "strike":
      return !!kindOf(event.attacker) && "raided Industry";
    case "captured":
      return event.to === seat && (event.from === NEUTRAL ? "took a neutral city" : "took a rival's city");
    case "built":
      return own.has(event.unit) && `built ${event.kind}`;
    case "completed":
      return `completed ${event.what}`;
    case "cutOff":
      return own.has(event.unit) && "left a unit cut off";
    case "revolted":
      return event.from === seat && "let a city revolt";
    case "razed":
      return event.from === seat && "razed a city";
    case "warrant":
      return event.seat === seat && "claimed a Warrant";
    default:
      return false;
  }
}
