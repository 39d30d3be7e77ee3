/** Changes to what a seat keeps to itself, from its allies as from its rivals: its orders, ledgers and stocks. */
import { anyPosture, anySanctions } from "../../ai/random/duties.ts";
import { anyTileNear } from "../../ai/random/roll.ts";
import { assign } from "../../command/assignments.ts";
import { amendDuty, setOrder } from "../../command/desk.ts";
import { manpowerOf } from "../../model/economy.ts";
import { tilesWithin } from "../../model/grid.ts";
import type { City } from "../../model/pieces.ts";
import { UNIT_KINDS, UNITS, type UnitType } from "../../model/table.ts";
import { publishCity } from "../../rules/glimpse.ts";
import { orderCity } from "../../rules/production.ts";
import { knownAs, type Staff } from "../../rules/world.ts";
import { buildFault } from "../../view/city-faults.ts";
import { inRange } from "../../view/unit-faults.ts";
import type { KnownUnit } from "../../view/view.ts";
import { anyOf, type Fog, given, nearish } from "./fog.ts";

/** Changes something of one of these seats, and says whether it found anything to change. */
export type Entry = (fog: Fog, staffs: readonly Staff[]) => boolean;

/** The ids that are tried for a Formation or Posting, so that some replace one and some are new. */
const GROUPS = 3;

/** A march gets another last waypoint, and so the same Initiative; any other Task is cancelled, or one is given. */
export const task = ofUnit(({ roll }, staff, self) => {
  const { order } = self;
  const tile = anyTileNear(staff.view, self.tile, roll);
  if (order?.do === "move") setOrder(staff, self, { ...order, via: [...order.via.slice(0, -1), tile] });
  else setOrder(staff, self, order ? null : { do: "move", via: [tile] });
});

export const posture = ofUnit(({ roll }, staff, { id, tile }) =>
  assign(staff, { units: [{ unit: id, posture: anyPosture(staff.view, tile, roll) }] }),
);

export const sanctions = ofUnit(({ roll }, staff, { id }) =>
  assign(staff, { units: [{ unit: id, sanctions: anySanctions(roll) }], opportunities: roll(2) ? "take" : "leave" }),
);

export const formation = ofUnit(({ roll }, staff, { id: unit, tile }) => {
  const group = {
    id: roll(GROUPS),
    name: "Twin",
    posture: anyPosture(staff.view, tile, roll),
    sanctions: anySanctions(roll),
  };
  assign(staff, { formations: [group], units: [{ unit, formation: group.id }] });
});

export const posting = ofUnit((fog, staff, { id: unit, tile }) => {
  const { roll } = fog;
  const requisition = { [anyOf(fog, UNIT_KINDS)]: 1 + roll(3) };
  const front = {
    id: roll(GROUPS),
    name: "Twin",
    at: anyTileNear(staff.view, tile, roll),
    weight: 1 + roll(3),
    requisition,
  };
  assign(staff, { postings: [front], units: [{ unit, posting: front.id }] });
});

export const fires = ofUnit((fog, staff, self) => {
  const { view } = staff;
  const aims = tilesWithin(view.board.grid, self.tile, self.type.range).filter((tile) => inRange(view, self, tile));
  if (aims.length === 0) return;
  const aim = anyOf(fog, aims);
  const answer = anyOf(fog, [{}, { answer: "approve" }, { answer: "deny" }] as const);
  if (fog.roll(2) === 0) amendDuty(staff, self, { call: { aim, turn: view.turn - 1, ...answer } });
  else amendDuty(staff, self, { salvo: self.duty.salvo ? undefined : { aim } });
}, UNITS.rockets);

export const production = ofCity((fog, staff, city) => {
  const known = staff.view.board.cities.get(city.tile) ?? city;
  const builds = [...UNIT_KINDS, "industry", "expansion"] as const;
  const others = builds.filter((build) => build !== city.build && !buildFault(staff.view, known, build));
  orderCity(fog.world, staff, {
    city: city.tile,
    build: anyOf(fog, others),
    repeat: fog.roll(2) === 0,
    feeds: fog.roll(2) === 0,
  });
});

export const integration = ofCity(({ roll }, _, city) => {
  Object.assign(city, { integration: city.integration < 100 && roll(2) === 0 ? 100 : roll(100), unrest: roll(100) });
});

export const levies = ofCity(({ roll }, _, city) => {
  Object.assign(city, { levies: city.levies + roll(1 + manpowerOf(city)), expansions: city.expansions + 1 + roll(3) });
});

/** Only a city's founder knows its Loyalty, whoever holds it now. */
export const loyalty: Entry = (fog, staffs) => {
  const founded = fog.cities.filter(({ founder }) => staffs.includes(fog.world.staffs[founder]));
  const lost = founded.filter(({ founder, owner }) => founder !== owner);
  return given(nearish(fog, lost) ?? nearish(fog, founded), (city) => {
    city.loyalty = fog.roll(101);
    publishCity(fog.world, city);
  });
};

export const stocks: Entry = (fog, staffs) =>
  given(nearish(fog, staffs), ({ view }) => Object.assign(view, { works: fog.roll(300), manpower: fog.roll(300) }));

function ofUnit(change: (fog: Fog, staff: Staff, self: KnownUnit) => void, type?: UnitType): Entry {
  return (fog, staffs) => {
    const theirs = fog.units.filter(
      (unit) => staffs.includes(fog.world.staffs[unit.owner]) && (type ?? unit.type) === unit.type,
    );
    return given(nearish(fog, theirs), (unit) => {
      const staff = fog.world.staffs[unit.owner];
      return given(knownAs(staff, unit), (self) => change(fog, staff, self));
    });
  };
}

function ofCity(change: (fog: Fog, staff: Staff, city: City) => void): Entry {
  return (fog, staffs) => {
    const theirs = fog.cities.filter(({ owner }) => staffs.includes(fog.world.staffs[owner]));
    return given(nearish(fog, theirs), (city) => {
      change(fog, fog.world.staffs[city.owner], city);
      publishCity(fog.world, city);
    });
  };
}
