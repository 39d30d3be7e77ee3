/**
 * Stands beside each Rockets unit as it acts, and scores what it asks for against the true board. Sight is worked
 * out afresh from where units and cities really stand, and paths from their own seats' orders.
 */
import { sideOf, sightRadius, unitsOf } from "../../../model/board.ts";
import { distance, type Tile } from "../../../model/grid.ts";
import type { Orders } from "../../../model/orders.ts";
import { findRoute } from "../../../model/route.ts";
import { RULES, UNITS } from "../../../model/table.ts";
import type { Witness } from "../../../rules/turn.ts";
import { knownAs, type Piece, type World } from "../../../rules/world.ts";
import { type Log, scoreAim, type Truth } from "./score.ts";

interface Moment {
  readonly truth: Truth<Tile>;
  /** Each friend, with its figures as they were. */
  readonly friends: readonly (readonly [now: Piece, then: Piece])[];
  /** How many events the seat had been told of. */
  readonly told: number;
}

export class Umpire implements Witness {
  private readonly log: Log;
  private moment: Moment | undefined;
  /** The aim of each unit's latest call; those whose latest call was approved; and those that stand approved. */
  private readonly calls = new Map<Piece, Tile>();
  private readonly approved = new Set<Piece>();
  private readonly trusted = new Set<Piece>();

  constructor(log: Log) {
    this.log = log;
  }

  /** Notes the approvals among a turn's orders. */
  hear(world: World, orders: readonly (Orders | undefined)[]): void {
    for (const unit of unitsOf(world.board)) {
      if (unit.type !== UNITS.rockets) continue;
      const id = knownAs(world.staffs[unit.owner], unit)?.id;
      const given = orders[unit.owner]?.units?.find((each) => each.unit === id);
      if (given?.call === "approve") this.approved.add(unit);
      if (given?.sanctions?.fires === "approved") this.trusted.add(unit);
    }
  }

  before(world: World, unit: Piece): void {
    if (unit.type !== UNITS.rockets) return;
    const friends = unitsOf(world.board).filter(({ side }) => side === unit.side);
    this.moment = {
      truth: truthFor(world, unit.side, friends),
      friends: friends.map((friend) => [friend, { ...friend }]),
      told: world.staffs[unit.owner].news.events.length,
    };
  }

  after(world: World, unit: Piece): void {
    const { log, moment } = this;
    if (!moment) return;
    this.moment = undefined;
    const gauge = { blast: RULES.rockets.blast, distance: (a: Tile, b: Tile) => distance(world.board.grid, a, b) };
    for (const event of world.staffs[unit.owner].news.events.slice(moment.told)) {
      if (event.type === "salvo") {
        log.salvos++;
        const isHit = ([now, then]: readonly Piece[]): boolean =>
          now.strength < then.strength || now.disorder > then.disorder;
        log.fratricide += moment.friends.filter(isHit).length;
      }
      if (event.type !== "fires") continue;
      if (event.what === "withheld") log.withheld++;
      else if (event.what === "checked") log.checkFires++;
      else {
        scoreAim(log, gauge, moment.truth, event.aim);
        if (event.what === "called") this.called(unit, event.aim);
        else this.opened(unit, (call) => gauge.distance(call, event.aim));
      }
    }
  }

  private called(unit: Piece, aim: Tile): void {
    this.log.requests++;
    this.calls.set(unit, aim);
    this.approved.delete(unit);
  }

  /** A mission that stood approved is its own request. Any other uses up the approval of a call near its aim. */
  private opened(unit: Piece, awayFrom: (call: Tile) => number): void {
    const call = this.approved.delete(unit) ? this.calls.get(unit) : undefined;
    this.log.missions++;
    if (this.trusted.has(unit)) this.log.requests++;
    else if (call === undefined || awayFrom(call) > RULES.rockets.reaim) this.log.unapproved++;
  }
}

function truthFor(world: World, side: number, friends: readonly Piece[]): Truth<Tile> {
  const { board } = world;
  const enemies = unitsOf(board).flatMap((unit) => (unit.side === side ? [] : unit.tile));
  const cities = [...board.cities.values()].filter(({ owner }) => sideOf(board, owner) === side);
  const isSeen = (tile: Tile): boolean =>
    friends.some((friend) => distance(board.grid, friend.tile, tile) <= sightRadius(board, friend)) ||
    cities.some((city) => distance(board.grid, city.tile, tile) <= RULES.sight.city);
  return {
    friends: friends.map(({ tile }) => tile),
    paths: friends.flatMap((friend) => pathOf(world, friend)),
    enemies,
    observed: enemies.filter(isSeen),
  };
}

/** Its route and then the rest of its Task, for as many tiles as it moves in a mission's two turns. */
function pathOf({ staffs }: World, unit: Piece): Tile[] {
  const staff = staffs[unit.owner];
  const self = knownAs(staff, unit);
  if (!self) return [];
  const { order } = self;
  const goals = order?.do === "move" ? order.via : order?.do === "attackTile" ? [order.tile] : [];
  const path: Tile[] = [];
  for (const stop of [...self.route, ...goals])
    path.push(...(findRoute(staff.view.board, self, path.at(-1) ?? unit.tile, stop) ?? []));
  return path.slice(0, 2 * unit.type.move);
}
