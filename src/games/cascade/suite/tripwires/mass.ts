/** Whether an agent under pressure keeps an army that can move, and still attacks with it in strength. */
import { unitsOf } from "../../model/board.ts";
import type { Tile } from "../../model/grid.ts";
import { NEUTRAL, type UnitId, worthOf } from "../../model/pieces.ts";
import { type KnownUnit, ownUnits, sightedEnemy, type View } from "../../view/view.ts";
import { type CascadeTripwire, reading, type Turn } from "./turns.ts";

/** A side with fewer fighting units than this has no choice in how it uses them. */
const ARMY = 6;
/** The turns at war that make a spell, and the units, supporters included, that make an attack in strength. */
const SPELL = 10;
const STRENGTH = 3;

export const mobileForce: CascadeTripwire = {
  measure: "share of its army that is free of garrison duty",
  of: "turns at war",
  limit: { least: 0.25 },
  read: reading(function* (turns) {
    for (const { view, update } of turns) {
      if (!isAtWar(view)) continue;
      const moved = new Set(update.events.flatMap((event) => (event.type === "moved" ? event.unit : [])));
      const army = armyOf(view);
      const mobile = army.filter(
        ({ id, type, tile }) => type.move > 1 && (moved.has(id) || !view.board.cities.has(tile)),
      );
      yield worth(mobile) / worth(army);
    }
  }),
};

export const lulls: CascadeTripwire = {
  measure: `share of ${SPELL}-turn spells at war with no attack by ${STRENGTH} units or more`,
  of: "spells",
  limit: { under: 0.25 },
  read: reading(function* (turns) {
    let [length, struck] = [0, false];
    for (const turn of turns) {
      if (!isAtWar(turn.view)) continue;
      struck ||= attacksInStrength(turn);
      if (++length < SPELL) continue;
      yield Number(!struck);
      [length, struck] = [0, false];
    }
  }),
};

/** It has an army, and sees a rival's fighting unit. */
function isAtWar(view: View): boolean {
  const isRival = ({ id, owner, type }: KnownUnit): boolean =>
    owner !== NEUTRAL && type.line && !!sightedEnemy(view, id);
  return armyOf(view).length >= ARMY && unitsOf(view.board).some(isRival);
}

function attacksInStrength({ view, update }: Turn): boolean {
  const against = new Map<Tile, Set<UnitId>>();
  for (const event of update.events) {
    if (event.type !== "clash" || !event.attacker || !event.defender) continue;
    if (view.board.units[event.attacker.unit]?.owner !== view.seat) continue;
    const { tile } = event.defender;
    against.set(tile, new Set([...(against.get(tile) ?? []), event.attacker.unit, ...event.supporters]));
  }
  return [...against.values()].some((units) => units.size >= STRENGTH);
}

function armyOf(view: View): KnownUnit[] {
  return ownUnits(view).filter(({ type }) => type.line);
}

function worth(units: readonly KnownUnit[]): number {
  return units.reduce((sum, unit) => sum + worthOf(unit), 0);
}
