/**
 * Any agent, held to one fighting type or denied one type, by rewriting its builds on their way to the seat's door.
 *
 * A crippled challenger would lose whatever the rules said, so it is given every fair chance: it keeps its Scouts,
 * Cadre and Depots, a Requisition keeps its worth in Works, and its cities raise the Industry that the type needs.
 */
import type { Requisition } from "../../../model/duty.ts";
import { isUnitKind } from "../../../model/economy.ts";
import type { CityOrders, Orders } from "../../../model/orders.ts";
import { type Build, canAttack, RULES, UNIT_KINDS, UNITS, type UnitKind } from "../../../model/table.ts";
import { absorb } from "../../../view/update.ts";
import { isDisband } from "../../../view/validate.ts";
import { type KnownCity, ownCities, type View } from "../../../view/view.ts";
import type { Commander } from "../play.ts";

/** Every type that can attack or bombard. */
export const FIGHTING_KINDS = UNIT_KINDS.filter((kind) => canAttack(UNITS[kind]) || UNITS[kind].range > 0);

export function restricted(commander: Commander, kind: UnitKind): Commander {
  return rewritten(commander, (view, orders) => restrict(view, orders, kind));
}

export function denied(commander: Commander, kind: UnitKind): Commander {
  return rewritten(commander, (view, orders) => deny(view, orders, kind));
}

function rewritten(commander: Commander, change: (view: View, orders: Orders) => Orders): Commander {
  return {
    ...commander,
    create(start) {
      const agent = commander.create(start);
      let view: View | undefined;
      const rewrite = (orders: Orders | undefined): Orders | undefined => view && change(view, orders ?? {});
      return {
        observe(update) {
          view = absorb(view, update);
          agent.observe(update);
        },
        decide(budget) {
          const orders = agent.decide(budget);
          return orders instanceof Promise ? orders.then(rewrite) : rewrite(orders);
        },
        save: () => agent.save(),
      };
    },
  };
}

export function restrict(view: View, orders: Orders, kind: UnitKind): Orders {
  const given = new Map(orders.cities?.map((city) => [city.city, city]));
  const cities = ownCities(view).sort((a, b) => b.industry - a.industry || a.tile - b.tile);
  const lacksIndustry = (city: KnownCity): boolean => city.industry < UNITS[kind].industry;
  // One city at a time raises its Industry: the best if none can build the type, and the next when Works pile up.
  const works = cities.find(lacksIndustry);
  const rising = works && (works === cities[0] || view.works >= RULES.economy.industry.works) ? works : undefined;
  for (const city of cities) {
    const own: CityOrders = given.get(city.tile) ?? { city: city.tile };
    const { build: wish = null, repeat } = own.build === undefined ? city : own;
    const instead = (build: Build | null): unknown =>
      given.set(city.tile, { ...own, build, repeat: repeat && build === kind });
    if (lacksIndustry(city) && city.build === "industry") instead("industry");
    else if (city === rising && (wish === null || isBarred(wish, kind))) instead("industry");
    else if (wish && isBarred(wish, kind)) instead(lacksIndustry(city) ? null : kind);
  }
  const postings = requisitioning(orders, kind, (wanted) => isBarred(wanted, kind));
  return { ...orders, cities: [...given.values()], postings };
}

/** The Works go on the mainstay that a city can build, so that being denied a type never leaves it idle. */
export function deny(view: View, orders: Orders, kind: UnitKind): Orders {
  const foot = kind === "infantry" ? "antitank" : "infantry";
  const cities = orders.cities?.map((given): CityOrders => {
    if (given.build !== kind) return given;
    const heavy = kind !== "armour" && (view.board.cities.get(given.city)?.industry ?? 0) >= UNITS.armour.industry;
    return { ...given, build: heavy ? "armour" : foot };
  });
  return { ...orders, cities, postings: requisitioning(orders, foot, (wanted) => wanted === kind) };
}

/** The Postings, asking for `kind` in place of what is barred. */
function requisitioning({ postings }: Orders, kind: UnitKind, bars: (wanted: UnitKind) => boolean): Orders["postings"] {
  return postings?.map((posting) =>
    isDisband(posting) ? posting : { ...posting, requisition: exchange(posting.requisition, kind, bars) },
  );
}

function isBarred(build: Build, kind: UnitKind): boolean {
  return isUnitKind(build) && build !== kind && build !== "scout" && FIGHTING_KINDS.includes(build);
}

function exchange(requisition: Requisition, kind: UnitKind, bars: (wanted: UnitKind) => boolean): Requisition {
  const kept: Partial<Record<UnitKind, number>> = {};
  let works = 0;
  for (const wanted of UNIT_KINDS) {
    const number = requisition[wanted];
    if (!number) continue;
    if (wanted === kind || bars(wanted)) works += number * UNITS[wanted].works;
    else kept[wanted] = number;
  }
  if (works > 0) kept[kind] = Math.min(RULES.command.most.requisition, Math.ceil(works / UNITS[kind].works));
  return kept;
}
