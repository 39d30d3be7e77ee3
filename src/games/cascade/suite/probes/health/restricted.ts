/**
 * Any agent, held to one fighting type by rewriting its builds on their way to the seat's door.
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
  return {
    ...commander,
    create(start) {
      const agent = commander.create(start);
      let view: View | undefined;
      const rewrite = (orders: Orders | undefined): Orders | undefined => view && restrict(view, orders ?? {}, kind);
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
  const postings = orders.postings?.map((posting) =>
    isDisband(posting) ? posting : { ...posting, requisition: exchange(posting.requisition, kind) },
  );
  return { ...orders, cities: [...given.values()], postings };
}

function isBarred(build: Build, kind: UnitKind): boolean {
  return isUnitKind(build) && build !== kind && build !== "scout" && FIGHTING_KINDS.includes(build);
}

function exchange(requisition: Requisition, kind: UnitKind): Requisition {
  const kept: Partial<Record<UnitKind, number>> = {};
  let works = 0;
  for (const wanted of UNIT_KINDS) {
    const number = requisition[wanted];
    if (!number) continue;
    if (wanted === kind || isBarred(wanted, kind)) works += number * UNITS[wanted].works;
    else kept[wanted] = number;
  }
  if (works > 0) kept[kind] = Math.min(RULES.command.most.requisition, Math.ceil(works / UNITS[kind].works));
  return kept;
}
