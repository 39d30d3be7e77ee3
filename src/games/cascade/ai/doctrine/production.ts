/** What the cities build: whichever kind the army is shortest of, as far as Works and Manpower will really stretch. */
import { perMille } from "../../model/clash.ts";
import { buildRate, incomeOf, NEUTRAL } from "../../model/pieces.ts";
import { UNIT_KINDS, UNITS, type UnitKind } from "../../model/table.ts";
import { type KnownCity, ownCities } from "../../view/view.ts";
import { best } from "./best.ts";
import { SIEGE_TRAIN } from "./guns.ts";
import { nearest } from "./objectives.ts";
import type { Plan } from "./plan.ts";

const MOST_SCOUTS = 12;
const FIGHTERS = ["infantry", "armour", "antitank", "battery"] as const;

type Mix = Record<(typeof FIGHTERS)[number], number>;

/** What is in hand for new builds this turn, and the army with everything that is being built. */
interface Ledger {
  works: number;
  manpower: number;
  readonly have: Record<UnitKind, number>;
}

export function build(plan: Plan): void {
  const { view } = plan;
  const cities = ownCities(view);
  const have = Object.fromEntries(UNIT_KINDS.map((kind) => [kind, 0])) as Ledger["have"];
  const ledger: Ledger = { works: view.works, manpower: view.manpower, have };
  for (const { unit } of plan.soldiers) have[unit.type.kind]++;
  for (const city of cities) {
    ledger.works += incomeOf(city).works;
    ledger.manpower += incomeOf(city).manpower;
    if (city.build && city.progress > 0) pay(ledger, city, city.build);
  }

  const mix = mixOf(plan);
  for (const city of idleCities(plan, cities)) {
    const kind = wantsScout(plan, ledger, city, cities.length) ? "scout" : scarcest(plan, ledger, city, mix);
    // Armour can be built in few places, so it joins the queue for Works even when there are none to spare.
    const affordable =
      kind && (ledger.works > 0 || UNITS[kind].armoured) && ledger.manpower >= UNITS[kind].manpower ? kind : null;
    if (affordable) pay(ledger, city, affordable);
    if (affordable === city.build && !city.repeat) continue;
    plan.builds.push({ city: city.tile, build: affordable });
    if (affordable) plan.thoughts.push({ goal: `Build ${UNITS[affordable].name}`, verdict: "chosen", at: city.tile });
  }
}

function pay(ledger: Ledger, city: KnownCity, kind: UnitKind): void {
  ledger.have[kind]++;
  ledger.works -= Math.min(buildRate(city), UNITS[kind].works - city.progress);
  if (city.progress === 0) ledger.manpower -= UNITS[kind].manpower;
}

/** A city under threat has better things to build, and so, after the first turn, has one that can build Armour. */
function wantsScout({ view, survey, weights }: Plan, { have }: Ledger, city: KnownCity, cities: number): boolean {
  const { grid, sides } = view.board;
  const enough = Math.min(MOST_SCOUTS, 1 + cities, Math.ceil(grid.size / (weights.tilesPerScout * sides.length)));
  if (have.scout >= enough || survey.onArmour[city.tile] > 0) return false;
  return have.scout === 0 || view.turn === 1 || city.industry < UNITS.armour.industry;
}

/** Batteries come in whole siege trains. With Works to spare and Manpower short, kinds that need few men come first. */
function scarcest(
  { survey: { worth }, weights }: Plan,
  { works, manpower, have }: Ledger,
  city: KnownCity,
  mix: Mix,
): UnitKind | undefined {
  const army = FIGHTERS.reduce((sum, kind) => sum + have[kind] * worth[kind], 0);
  const thrifty = manpower < weights.manpowerReserve && works > 3 * buildRate(city);
  return best(FIGHTERS, (kind) => {
    const type = UNITS[kind];
    const gun = type.range > 0;
    if (type.industry > city.industry || (gun && army < weights.gunsFrom)) return undefined;
    const counted = gun ? have[kind] - (have[kind] % SIEGE_TRAIN) : have[kind];
    const lack = Math.floor((2000 * mix[kind]) / ((2 * counted + 1) * worth[kind]));
    return thrifty ? Math.floor((lack * type.works) / type.manpower) : lack;
  });
}

/** Each kind's part of the army. Anti-tank's grows with the share of Armour in what has been seen. */
function mixOf({ view, survey, weights }: Plan): Mix {
  let [seen, armour] = [weights.armourWorth, 0];
  for (const unit of view.board.units) {
    if (!unit || unit.side === view.side || unit.owner === NEUTRAL) continue;
    seen += survey.worth[unit.type.kind];
    if (unit.type.armoured) armour += survey.worth[unit.type.kind];
  }
  return {
    infantry: weights.infantryMix,
    armour: weights.armourMix,
    antitank: weights.antitankMix + perMille(weights.antitankAnswer, Math.floor((1000 * armour) / seen)),
    battery: weights.batteryMix,
  };
}

/** The best works first, then those nearest the fighting. */
function idleCities(plan: Plan, cities: readonly KnownCity[]): KnownCity[] {
  const fronts = plan.objectives
    .filter(({ aim, opposition, group }) => (aim === "take" ? group.length > 0 : opposition > 0))
    .map(({ city }) => city.tile);
  return cities
    .filter(({ progress }) => progress === 0)
    .map((city) => ({ city, away: nearest(plan, city.tile, fronts) }))
    .sort((a, b) => b.city.industry - a.city.industry || a.away - b.away || a.city.tile - b.city.tile)
    .map(({ city }) => city);
}
