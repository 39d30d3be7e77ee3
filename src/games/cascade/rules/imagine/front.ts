/**
 * One front of a picture, to be played again and again by the real rules.
 *
 * It keeps the map's own tiles, so routes and far goals mean what they always do. It is cheap because it holds only
 * its own units, numbered from 1, and is put back in place between rollouts instead of being copied. Friends
 * elsewhere still lend the seat their sight, and do nothing else.
 */
import { childSalt } from "../../../../core/draw.ts";
import { enrol, place } from "../../model/board.ts";
import type { Tile } from "../../model/grid.ts";
import type { Disband, Orders } from "../../model/orders.ts";
import type { City, UnitId } from "../../model/pieces.ts";
import { copyKnown, makeView, REMEMBERED, type View } from "../../view/view.ts";
import { enact } from "../imagine.ts";
import { playOrders, type Witness } from "../turn.ts";
import { brief, recover, resupply } from "../upkeep.ts";
import type { Piece, World } from "../world.ts";
import type { Figure, Picture } from "./picture.ts";
import { type Numbering, renumbered } from "./renumber.ts";
import { Rewind } from "./rewind.ts";

/** A front holds the units that are listed, by the picture's ids, and all that stand on the tiles. */
export interface Scope {
  readonly units?: Iterable<UnitId>;
  readonly tiles?: Iterable<Tile>;
  /** Whether supply is traced after each turn, at a cost that grows with the empire. Otherwise it stays as it was. */
  readonly supply?: boolean;
}

/** Cities farther than this from the rectangle around a front's units play no part in it. */
const HINTERLAND = 12;

export class Front {
  /** Its units as each rollout starts, with the picture's ids. The nth has the id n + 1 in the front. */
  readonly figures: readonly Figure[];
  /** The rollout so far. What is read from it is good until the next `reset`. */
  world: World;
  private readonly picture: Picture;
  private readonly supply: boolean;
  private readonly ids: ReadonlyMap<UnitId, UnitId>;
  private readonly rewind: Rewind;

  constructor(picture: Picture, scope: Scope) {
    const [units, tiles] = [new Set(scope.units), new Set(scope.tiles)];
    const supply = scope.supply ?? false;
    const feeds = ({ kind, works }: Figure): boolean => supply && kind === "depot" && !!works;
    const figures = picture.figures.filter((figure) => units.has(figure.id) || tiles.has(figure.tile) || feeds(figure));
    const cities = [...picture.cities.values()];
    const near = supply ? cities : cities.filter(hinterland(picture.view, figures));
    this.picture = picture;
    this.supply = supply;
    this.figures = figures;
    this.ids = new Map(figures.map(({ id }, index) => [id, index + 1]));
    this.world = enact(picture, narrow(picture.view, figures, near, this.idOf), figures, near, this.idOf);
    this.rewind = new Rewind(this.world);
    this.reset();
  }

  /** The front's id for one of the picture's; 0 if that unit is not in it. */
  readonly idOf: Numbering = (id) => this.ids.get(id) ?? 0;

  /** A unit as it now is, by the picture's id; nothing if it has been destroyed or is not in the front. */
  unit(id: UnitId): Piece | undefined {
    return this.world.board.units[this.idOf(id)];
  }

  /** The part of any seat's orders that concerns this front, from the picture's ids to the front's. */
  localise({ units = [], formations = [], postings = [], opportunities, attending }: Orders): Orders {
    const { idOf } = this;
    const { plans } = this.picture.view;
    const here = units
      .filter(({ unit }) => idOf(unit))
      .map((given) => ({ ...renumbered(given, idOf), unit: idOf(given.unit) }));
    const present = this.rewind.start.staffs[this.picture.view.seat].view.plans;
    const needed = <Plan extends { readonly id: number }>(
      group: "formation" | "posting",
      given: readonly (Plan | Disband)[],
      standing: readonly Plan[],
    ): (Plan | Disband)[] | undefined => {
      const isPresent = (id: number): boolean => present[`${group}s`].some((plan) => plan.id === id);
      const isJoined = (id: number): boolean => here.some((orders) => orders[group] === id);
      const absent = standing.filter(({ id }) => !isPresent(id) && isJoined(id));
      const all = [...absent, ...given.filter(({ id }) => isPresent(id) || isJoined(id))];
      return all.length > 0 ? all.map((plan) => renumbered(plan, idOf)) : undefined;
    };
    return {
      units: here,
      formations: needed("formation", formations, plans.formations),
      postings: needed("posting", postings, plans.postings)?.map(halted),
      opportunities,
      attending,
    };
  }

  /** Goes back to the start. Rollouts with the same `luck` have the same dice, and 0 is the picture's own. */
  reset(luck = 0): World {
    const { dice } = this.picture;
    this.world = this.rewind.restore(luck === 0 ? dice : childSalt(dice, "luck", luck));
    return this.world;
  }

  /** Plays a turn without the economy or the Tracks. Orders are by seat, in the front's ids, and are not validated. */
  play(orders: readonly (Orders | undefined)[] = [], witness?: Witness): World {
    const { world } = this;
    playOrders(world, orders, witness);
    if (this.supply) resupply(world);
    recover(world);
    world.turn++;
    brief(world);
    this.rewind.noteTurn();
    return world;
  }
}

/** Where a Posting would go next depends on cities and supply far away, so within a front it keeps its objective. */
function halted<Posting extends object>(posting: Posting): Posting {
  return "advance" in posting ? { ...posting, advance: false } : posting;
}

function hinterland({ board: { grid } }: View, figures: readonly Figure[]): (city: City) => boolean {
  const spans = [grid.x, grid.y].map((axis) => {
    const along = figures.map(({ tile }) => axis[tile]);
    return { axis, least: Math.min(...along) - HINTERLAND, most: Math.max(...along) + HINTERLAND };
  });
  return ({ tile }) => spans.every(({ axis, least, most }) => axis[tile] >= least && axis[tile] <= most);
}

/** What a seat knows of some units and cities, and its plans for them. */
function narrow(whole: View, figures: readonly Figure[], cities: readonly City[], idOf: Numbering): View {
  const { board, watchers } = makeView(whole.opening);
  board.ground.set(whole.board.ground);
  watchers.set(whole.watchers);
  for (const { tile } of cities) {
    const known = whole.board.cities.get(tile);
    if (known) board.cities.set(tile, known);
  }
  for (const { id } of figures) {
    const known = whole.board.units[id];
    if (!known) continue;
    const unit = copyKnown({ ...renumbered(known, idOf), id: idOf(id), next: 0, duty: renumbered(known.duty, idOf) });
    enrol(board, unit);
    if (unit.sight !== REMEMBERED) place(board, unit, unit.tile);
  }
  const followed = <Plan extends { readonly id: number }>(
    group: "formation" | "posting",
    plans: readonly Plan[],
  ): Plan[] =>
    plans
      .filter(({ id }) => board.units.some((unit) => unit?.duty[group] === id))
      .map((plan) => renumbered(plan, idOf));
  const { formations, postings, opportunities } = whole.plans;
  const plans = {
    formations: followed("formation", formations),
    postings: followed("posting", postings).map(halted),
    opportunities,
  };
  const { opening, seat, side, turn, works, manpower, gazette, scores, out, outcome } = whole;
  return { opening, seat, side, board, watchers, turn, works, manpower, plans, gazette, scores, out, outcome };
}
