/** The orders behind the Dispatch's buttons. Each is what a careful player would do by hand, and can be undone. */
import { isForeignCity, nearest } from "../../command/places.ts";
import { inEnemyZone } from "../../model/board.ts";
import type { Duty, Posture } from "../../model/duty.ts";
import { isIntegrated } from "../../model/economy.ts";
import { distance, type Tile } from "../../model/grid.ts";
import type { Orders, UnitOrders } from "../../model/orders.ts";
import { supplyField, UNSUPPLIED } from "../../model/supply.ts";
import { canAttack, RULES, UNITS } from "../../model/table.ts";
import { defenceInCity, guardsOf } from "../../view/dispatch/cities.ts";
import type { Matter } from "../../view/dispatch/matter.ts";
import { idleUnits } from "../../view/idle.ts";
import { mandateOf } from "../../view/mandate.ts";
import { type KnownUnit, ownCities, ownUnits, type View } from "../../view/view.ts";
import { raiseRequisitions } from "./fronts.ts";
import { enlist, reviseFormation, revisePosting } from "./groups.ts";

/** The most turns' march from which help is sent against a threat, and the turns added to a unit that has other work. */
const RELIEF_TURNS = 3;
const BUSY_TURNS = 1;
const RESERVE_RADIUS = 3;

/** Scouts survey and Cadres integrate. The rest join the nearest Posting or, with none, wait in reserve where they are. */
export function putToUse(view: View, units: readonly KnownUnit[]): Orders {
  const { postings } = view.plans;
  const fronts = postings.map(({ at }) => at);
  const orders = units.flatMap((unit): UnitOrders | UnitOrders[] => {
    const adopt = (posture: Posture): UnitOrders => ({ unit: unit.id, posture });
    if (unit.type === UNITS.scout) return adopt({ is: "survey" });
    if (unit.type === UNITS.cadre || unit.type === UNITS.militia) return adopt({ is: "garrison" });
    const front = nearest(view.board.grid, unit.tile, fronts);
    const posting = postings.find(({ at }) => at === front);
    return posting
      ? enlist([unit], { is: "posting", id: posting.id })
      : adopt({ is: "reserve", at: unit.tile, radius: RESERVE_RADIUS });
  });
  return { units: orders };
}

/** With Postings, the cities build for larger Requisitions. With none, they build Infantry until told otherwise. */
export function employCities(view: View, matters: readonly Matter[]): Orders {
  return view.plans.postings.length > 0
    ? { ...raiseRequisitions(view), cities: matters.map(({ tile }) => ({ city: tile, feeds: true })) }
    : { cities: matters.map(({ tile }) => ({ city: tile, build: "infantry", repeat: true })) };
}

/** Garrisons threatened cities with the nearest units that can get there in time. */
export function reinforce(view: View, matters: readonly Matter[]): Orders {
  return sendGarrisons(view, matters, defenceInCity, RELIEF_TURNS);
}

export function pacify(view: View, matters: readonly Matter[]): Orders {
  return sendGarrisons(view, matters, ({ type }) => type.garrison, Number.POSITIVE_INFINITY);
}

/** A unit that is sent stays in its group, to go back to it afterwards. No other city is stripped. */
function sendGarrisons(
  view: View,
  matters: readonly Matter[],
  worth: (unit: KnownUnit) => number,
  mostTurns: number,
): Orders {
  const idle = new Set(idleUnits(view));
  const guards = guardsOf(view);
  const needy = (tile: Tile): boolean => {
    const city = view.board.cities.get(tile);
    return !!city && (!isIntegrated(city) || matters.some((matter) => matter.tile === tile));
  };
  const spare = new Set(
    ownUnits(view).filter(
      (unit) =>
        unit.type.line &&
        canAttack(unit.type) &&
        !unit.order &&
        !needy(unit.tile) &&
        mandateOf(view, unit)?.posture?.is !== "garrison",
    ),
  );
  const units: UnitOrders[] = [];
  for (let { tile: city, short = 0 } of matters) {
    const turns = (unit: KnownUnit): number => distance(view.board.grid, unit.tile, city) / unit.type.move;
    const cost = (unit: KnownUnit): number => turns(unit) + (idle.has(unit) ? 0 : BUSY_TURNS);
    const near = [...spare].filter((unit) => turns(unit) <= mostTurns).sort((a, b) => cost(a) - cost(b));
    for (const unit of near.slice(0, Math.max(0, RULES.stack - (guards.get(city)?.length ?? 0)))) {
      if (short <= 0) break;
      short -= worth(unit);
      spare.delete(unit);
      units.push({ unit: unit.id, posture: { is: "garrison", city } });
    }
  }
  return { units };
}

/** Sets idle Cadres to work or else builds one, in the nearest city that has no build or has sunk nothing in it. */
export function integrate(view: View, [{ tile }]: readonly Matter[]): Orders {
  const cadres = idleUnits(view).filter(({ type }) => type === UNITS.cadre);
  if (cadres.length > 0) return putToUse(view, cadres);
  const cities = ownCities(view);
  const free = cities.filter(({ build }) => !build);
  const able = free.length > 0 ? free : cities.filter(({ build, progress }) => progress === 0 && build !== "greatWork");
  const sites = able.map((city) => city.tile);
  const city = nearest(view.board.grid, tile, sites);
  return { cities: city === undefined ? [] : [{ city, build: "cadre", repeat: false }] };
}

/** Marches units to the nearest supplied tiles that have room. Any Posture is taken up again from there. */
export function fallBack(view: View, units: readonly KnownUnit[]): Orders {
  const { board, seat, side } = view;
  const field = supplyField(board, seat);
  const isSafe = (tile: Tile): boolean =>
    field[tile] !== UNSUPPLIED && !inEnemyZone(board, side, tile) && !isForeignCity(view, tile);
  const room = new Map([...field.keys()].filter(isSafe).map((tile) => [tile, RULES.stack - board.count[tile]]));
  for (const [tile, left] of room) if (left === 0) room.delete(tile);
  const orders: UnitOrders[] = [];
  for (const unit of units) {
    const haven = nearest(board.grid, unit.tile, room.keys());
    if (haven === undefined || haven === unit.tile) continue;
    const left = (room.get(haven) ?? 0) - 1;
    if (left > 0) room.set(haven, left);
    else room.delete(haven);
    orders.push({ unit: unit.id, order: { do: "move", via: [haven] } });
  }
  return { units: orders };
}

/** One unit is enough to enter an open city. A unit that saw several chances takes the first. */
export function seize(matters: readonly Matter[]): Orders {
  const orders = new Map<KnownUnit, UnitOrders>();
  for (const { tile, units, chance } of matters) {
    const free = units.filter((unit) => !orders.has(unit));
    for (const unit of chance === "open city" ? free.slice(0, 1) : free)
      orders.set(unit, { unit: unit.id, order: { do: "attackTile", tile } });
  }
  return { units: [...orders.values()] };
}

export function answerCalls(rockets: readonly KnownUnit[], call: "approve" | "deny"): Orders {
  return { units: rockets.map(({ id }) => ({ unit: id, call })) };
}

/** Approves these calls, and all later ones from these Rockets and from those of any Formation or Posting. */
export function approveAlways({ plans }: View, rockets: readonly KnownUnit[]): Orders {
  const approved = ({ sanctions }: Pick<Duty, "sanctions">): Pick<Duty, "sanctions"> => ({
    sanctions: { ...sanctions, fires: "approved" },
  });
  return {
    units: rockets.map(({ id, duty }) => ({ unit: id, call: "approve", ...approved(duty) })),
    formations: plans.formations.flatMap((plan) => reviseFormation(plan, approved(plan)).formations),
    postings: plans.postings.flatMap((plan) => revisePosting(plan, approved(plan)).postings),
  };
}
