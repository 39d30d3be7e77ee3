/** The unseen enemy as the rollouts meet it: contacts that are probably still there, and a draw from the rest of belief. */

import { drawIndex } from "../../../../../kit/mixing.ts";
import { type Tile, tilesWithin } from "../../../model/grid.ts";
import { drawPicture, type HiddenUnit, type Picture } from "../../../rules/imagine/picture.ts";
import { inSight, REMEMBERED, SIGHTED } from "../../../view/view.ts";
import { fitnessOf, givesSupply } from "../belief.ts";
import type { Council } from "../council.ts";

/** Tiles around a front in which hidden units are drawn, and the most for one front. */
const AROUND = 6;
const MOST = 4;

export function pictureFor(council: Council, fronts: readonly Tile[]): Picture {
  const { view, survey, memory, draw } = council;
  const { board } = view;
  const contacts = survey.foes.filter(({ unit, sure }) => unit.sight === REMEMBERED && sure >= 500);
  const units: HiddenUnit[] = contacts.map(({ unit }) => {
    const { strength, works } = fitnessOf(council, unit);
    return { id: unit.id, kind: unit.type.kind, owner: unit.owner, tile: unit.tile, strength, works };
  });
  const manned = new Set(units.map(({ tile }) => tile));
  for (const [tile] of memory.tenancies) {
    const owner = board.cities.get(tile)?.owner;
    if (owner !== undefined && !inSight(view, tile) && !manned.has(tile)) units.push({ kind: "militia", owner, tile });
  }
  const picture = drawPicture(view, draw, {
    units: [...units, ...fronts.flatMap((centre) => lurkers(council, centre))],
  });
  const figures = picture.figures.map((figure) => {
    const known = board.units[figure.id];
    if (known?.sight !== SIGHTED) return figure;
    const { strength, works } = fitnessOf(council, known);
    return { ...figure, strength, works };
  });
  const cities = new Map(picture.cities);
  for (const [tile] of memory.tenancies) {
    const [known, city] = [board.cities.get(tile), cities.get(tile)];
    if (known && city && !givesSupply(memory, view, known)) cities.set(tile, { ...city, integration: 0 });
  }
  return { ...picture, figures, cities };
}

function lurkers({ view, belief, survey, draw }: Council, centre: Tile): HiddenUnit[] {
  const { board, turn, side, out } = view;
  const owner = board.sides.findIndex((of, seat) => of !== side && !out.includes(seat));
  const each = (survey.worth.infantry + survey.worth.armour) >> 1;
  const number = Math.min(MOST, Math.floor((belief.near(centre, AROUND) + (each >> 1)) / each));
  if (owner < 0 || number === 0) return [];
  const tiles = tilesWithin(board.grid, centre, AROUND);
  const chances = tiles.map((tile) => belief.hidden[tile] >> 4);
  return Array.from({ length: number }, (_, n) =>
    drawIndex(chances, draw, [turn, centre * MOST + n, "lurker"]),
  ).flatMap((index, n) => (index < 0 ? [] : { kind: n % 2 === 0 ? "infantry" : "armour", owner, tile: tiles[index] }));
}
