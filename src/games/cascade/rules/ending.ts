/** Seats leaving the game, and the ways that it ends. */
import type { Seat } from "../../../core/game.ts";
import { stackAt, unitsOf } from "../model/board.ts";
import type { Orders } from "../model/orders.ts";
import { NEUTRAL } from "../model/pieces.ts";
import { RULES } from "../model/table.ts";
import { soleLeader, type Track } from "../model/victory.ts";
import { handOver } from "./cities.ts";
import { destroy } from "./forces.ts";
import { amendScore, announce, type World } from "./world.ts";

/** Ends the game if a Track is won or the Horizon has come. Sides that win different Tracks in one turn draw. */
export function judgeTracks(world: World): void {
  const sides = sidesLeft(world);
  const won = sides.map((side) => trackWon(world, side));
  const track = won.find((each) => each !== undefined);
  if (track)
    end(
      world,
      sides.filter((_, index) => won[index]),
      track,
    );
  else if (world.turn >= world.schedule.horizon) {
    const most = Math.max(...sides.map((side) => world.scores[side].tenure));
    end(
      world,
      sides.filter((side) => world.scores[side].tenure === most),
      "tenure",
    );
  }
}

/** Ends the game if a Verdict is on offer and every seat that would lose by it accepts. */
export function countVotes(world: World, orders: readonly (Orders | undefined)[]): void {
  const { verdict } = world.gazette;
  if (verdict === null || !sidesLeft(world).includes(verdict)) return;
  const agreed = world.board.sides.every(
    (side, seat) => side === verdict || world.out.includes(seat) || orders[seat]?.verdict,
  );
  if (agreed) end(world, [verdict], "verdict");
}

function trackWon({ schedule: { dominion }, scores }: World, side: number): Track | undefined {
  const { vigil, ascendancy, sunk } = scores[side];
  if (dominion && vigil >= dominion.vigil) return "dominion";
  if (ascendancy >= RULES.ascendancy.points && soleLeader(scores, "ascendancy") === side) return "ascendancy";
  return sunk >= RULES.greatWork.works ? "greatWork" : undefined;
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
  for (const seat of seats) announce(world, { type: "left", seat, why });
  const left = sidesLeft(world);
  if (left.length <= 1) {
    end(world, left.length === 1 ? left : before, why === "resigned" ? "resignation" : "conquest");
    return;
  }
  for (const side of before) if (!left.includes(side)) amendScore(world, side, { out: true });
  // In map order: the order in which they were raised is nobody else's to know.
  const troops = unitsOf(world.board).filter(({ owner }) => seats.includes(owner));
  for (const unit of troops.sort((a, b) => a.tile - b.tile)) destroy(world, unit, "disbanded");
  for (const city of world.board.cities.values()) {
    if (!seats.includes(city.owner)) continue;
    handOver(world, city, stackAt(world.board, city.tile).find((unit) => unit.type.line)?.owner ?? NEUTRAL);
  }
}

function sidesLeft({ board, out }: World): number[] {
  return [...new Set(board.sides.filter((_, seat) => !out.includes(seat)))];
}

function end(world: World, winners: readonly number[], reason: Track | "verdict" | "conquest" | "resignation"): void {
  const points = world.board.sides.map((side) => (winners.includes(side) ? Math.floor(1000 / winners.length) : 0));
  world.outcome = { points, decided: winners.length === 1 && reason !== "tenure", reason };
}
