/** Plans aimed at an enemy force: envelopment, fix and flank, the counter-stroke, the screen, and the reserve. */

import { type Cluster, clusterContacts } from "../../../../../kit/belief/clusters.ts";
import { perMille } from "../../../model/clash.ts";
import { distance, type Tile } from "../../../model/grid.ts";
import { CITY } from "../../../model/ground.ts";
import { UNITS } from "../../../model/table.ts";
import { type KnownUnit, REMEMBERED } from "../../../view/view.ts";
import { best } from "../../staff/best.ts";
import type { Objective } from "../../staff/desk.ts";
import { TURN } from "../../staff/duty.ts";
import type { Foe } from "../../staff/survey.ts";
import { forceAbout } from "../cities.ts";
import type { Council } from "../council.ts";
import type { Proposal } from "./plan.ts";

export type Group = Cluster<{ readonly place: Tile; readonly strength: number; readonly foe: Foe }>;

/** However many contacts there are, it reasons about this many groups. */
const MOST_GROUPS = 8;
/** An enemy that has given way this often is a kite; one that has stood this long by a city without a fight, a feint. */
const KITE = 2;
const LINGERING = 4;

/** The enemy in the field, with its garrisons or without, strongest group first. */
export function groupsOf({ view: { board }, survey }: Council, garrisons: boolean): Group[] {
  const contacts = survey.foes
    .filter(({ unit, sure }) => (garrisons || board.ground[unit.tile] !== CITY) && sure >= 500)
    .map((foe) => ({ place: foe.unit.tile, strength: foe.force, foe }));
  return clusterContacts(contacts, { distance: (a, b) => distance(board.grid, a, b), radius: 2, most: MOST_GROUPS });
}

/** A group that is dug in is pinned and turned. Any other is surrounded, unless it only gives way. */
export function huntPlans(council: Council, groups: readonly Group[]): Proposal[] {
  const { view, weights, skills, memory, prudence } = council;
  if (!skills.retreatDegree) return [];
  const isDugIn = ({ works, id, since }: KnownUnit): boolean =>
    works > 0 || (since < view.turn - 1 && !council.marched.has(id));
  const kites = new Map(skills.recogniseKites ? memory.kites : []);
  return groups.map(({ centre, members }): Proposal => {
    const near = members.filter(({ place }) => distance(view.board.grid, place, centre) <= 3).map(({ foe }) => foe);
    const prey = ({ unit, force }: Foe): number =>
      perMille(force, unit.type.armoured ? weights.armourPrey : weights.footPrey) >> (isDugIn(unit) ? 1 : 0);
    const onCentre = near.reduce((sum, { unit, force }) => sum + (unit.tile === centre ? force : 0), 0);
    const opposition = onCentre + forceAbout(council, centre);
    const kiting = near.every(({ unit }) => (kites.get(unit.id) ?? 0) >= KITE);
    return {
      kind: near.some(({ unit }) => isDugIn(unit)) ? "fixAndFlank" : "envelopment",
      tile: centre,
      name: near[0].unit.type.name,
      aim: "take",
      value: near.reduce((sum, foe) => sum + prey(foe), 0),
      opposition,
      need: weights.leastNeed + perMille(perMille(opposition, weights.margin), prudence),
      by: view.turn - 1 + Math.ceil(weights.huntRange / TURN),
      prey: true,
      barred: kiting ? "it only gives way" : undefined,
    };
  });
}

/** A threatened city is relieved by a force that can beat the threat. Failing that, a screen delays the enemy there. */
export function defencePlans(council: Council): Proposal[] {
  const { weights } = council;
  return threatened(council).flatMap((home): Proposal[] => {
    const { tile, name, value, group } = home;
    const opposition = isFeint(council, home) ? home.opposition >> 1 : home.opposition;
    const inside = group.reduce((sum, { unit, force }) => sum + (unit.tile === tile ? force : 0), 0);
    const garrison =
      perMille(inside, weights.garrisonWeight) + perMille(council.survey.friendly[tile] - inside, weights.cover);
    const peril = Math.floor((1000 * opposition * opposition) / (opposition * opposition + garrison * garrison + 1));
    const need = Math.max(1, perMille(opposition, weights.defenceMargin) - (garrison >> 1));
    const shared = { tile, name, aim: "hold", opposition, by: council.view.turn + weights.reliefTurns } as const;
    const stake = perMille(value, peril);
    return [
      { ...shared, kind: "counterStroke", value: perMille(stake, weights.relief), need, standOff: weights.perimeter },
      {
        ...shared,
        kind: "screenAndDisplace",
        aim: "errand",
        value: opposition > council.survey.friendly[tile] ? perMille(stake, weights.screenValue) : 0,
        need: 1,
        suits: ({ unit }) => unit.type === UNITS.infantry || unit.type === UNITS.antitank,
      },
    ];
  });
}

/** With several fronts, a reserve stands between them, and grows with the difference between their shortfalls. */
export function reservePlans(council: Council): Proposal[] {
  const { view, weights, survey, skills, objectives } = council;
  const fronts = threatened(council);
  if (!skills.reserve || fronts.length < 2) return [];
  const shortfalls = fronts.map(({ tile, opposition }) => Math.max(0, opposition - survey.friendly[tile]));
  const mean = Math.floor(shortfalls.reduce((sum, short) => sum + short, 0) / fronts.length);
  const spread = shortfalls.reduce((sum, short) => sum + Math.abs(short - mean), 0);
  const need = perMille(spread, weights.reserveShare);
  const centre = best(
    objectives,
    ({ tile }) =>
      -fronts.reduce((sum, front, i) => sum + (1 + shortfalls[i]) * distance(view.board.grid, tile, front.tile), 0),
  );
  if (!centre || need < survey.worth.infantry) return [];
  const { tile, name } = centre;
  return [
    { kind: "reserve", tile, name, aim: "errand", value: need, opposition: 0, need, standOff: weights.perimeter },
  ];
}

function threatened({ objectives }: Council): Objective[] {
  return objectives
    .filter(({ aim, opposition }) => aim === "hold" && opposition > 0)
    .sort((a, b) => b.value * b.opposition - a.value * a.opposition)
    .slice(0, MOST_GROUPS);
}

/** A force that has been in sight of a city for some turns and has not attacked is there to be seen. */
function isFeint({ view, skills, memory, survey }: Council, { tile }: Objective): boolean {
  const { grid } = view.board;
  if (!skills.recogniseFeints) return false;
  const fought = memory.fights.some(([at, turn]) => view.turn - turn <= LINGERING && distance(grid, at, tile) <= 3);
  const about = survey.foes.filter(({ unit }) => distance(grid, unit.tile, tile) <= 5);
  return (
    !fought &&
    about.length > 0 &&
    about.every(({ unit }) => unit.sight !== REMEMBERED && view.turn - unit.since >= LINGERING)
  );
}
