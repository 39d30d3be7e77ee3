/** Keeping score, seats leaving the game, and the ways that it ends. */
import type { Seat } from "../../../core/game.ts";
import { sideOf, stackAt, unitsOf } from "../model/board.ts";
import { NEUTRAL, standingOf } from "../model/pieces.ts";
import { dominionShare, shareOfStanding } from "../model/victory.ts";
import { handOver } from "./cities.ts";
import { destroy } from "./forces.ts";
import type { World } from "./world.ts";

/** The Standing of each side's cities. */
export function standings({ board }: World): number[] {
  const bySide = Array.from({ length: Math.max(...board.sides) + 1 }, () => 0);
  for (const city of board.cities.values())
    if (city.owner !== NEUTRAL) bySide[sideOf(board, city.owner)] += standingOf(city);
  return bySide;
}

/** Adds the turn to Tenure and to any Vigil. */
export function keepScore(world: World): void {
  const { dominion, horizon } = world.schedule;
  const needed = dominion ? dominionShare(dominion, horizon, world.turn) : Number.POSITIVE_INFINITY;
  world.scores = standings(world).map((standing, side) => {
    const { tenure, vigil } = world.scores[side];
    return {
      standing,
      tenure: tenure + standing,
      vigil: shareOfStanding(standing, world.totalStanding) >= needed ? vigil + 1 : 0,
    };
  });
}

/** Ends the game if a Vigil is complete or the Horizon has come. */
export function judgeTracks(world: World): void {
  const { dominion, horizon } = world.schedule;
  const sides = sidesLeft(world);
  const dominant = sides.filter((side) => dominion && world.scores[side].vigil >= dominion.vigil);
  if (dominant.length > 0) end(world, dominant, "dominion");
  else if (world.turn >= horizon) {
    const most = Math.max(...sides.map((side) => world.scores[side].tenure));
    end(
      world,
      sides.filter((side) => world.scores[side].tenure === most),
      "tenure",
    );
  }
}

export function cityless({ board, out }: World): Seat[] {
  const holds = board.sides.map(() => false);
  for (const { owner } of board.cities.values()) if (owner !== NEUTRAL) holds[owner] = true;
  return [...holds.keys()].filter((seat) => !holds[seat] && !out.includes(seat));
}

/** Takes seats out of the game. If it goes on without them, their units disband and their cities go their own way. */
export function dismiss(world: World, seats: readonly Seat[], why: "resigned" | "eliminated"): void {
  if (seats.length === 0) return;
  const before = sidesLeft(world);
  world.out = [...world.out, ...seats];
  for (const seat of seats) for (const { news } of world.staffs) news.events.push({ type: "left", seat, why });
  const left = sidesLeft(world);
  if (left.length <= 1) {
    end(world, left.length === 1 ? left : before, why === "resigned" ? "resignation" : "conquest");
    return;
  }
  for (const unit of unitsOf(world.board)) if (seats.includes(unit.owner)) destroy(world, unit, "disbanded");
  for (const city of world.board.cities.values()) {
    if (!seats.includes(city.owner)) continue;
    handOver(world, city, stackAt(world.board, city.tile).find((unit) => unit.type.line)?.owner ?? NEUTRAL);
  }
}

function sidesLeft({ board, out }: World): number[] {
  return [...new Set(board.sides.filter((_, seat) => !out.includes(seat)))];
}

function end(
  world: World,
  winners: readonly number[],
  reason: "dominion" | "tenure" | "conquest" | "resignation",
): void {
  const points = world.board.sides.map((side) => (winners.includes(side) ? Math.floor(1000 / winners.length) : 0));
  world.outcome = { points, decided: winners.length === 1 && reason !== "tenure", reason };
}
