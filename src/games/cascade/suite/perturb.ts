/**
 * Cascade's side of the audit: what a seat should not know, worked out from the true board and the written sight
 * rules. It never asks the seat's knowledge or `report` what is hidden.
 */
import type { Draw } from "../../../core/draw.ts";
import type { Seat } from "../../../core/game.ts";
import type { Perturbation } from "../../../lab/suite.ts";
import type { Staff, World } from "../rules/world.ts";
import { exposureOf, vantageOf } from "./perturb/exposure.ts";
import { fogOf } from "./perturb/fog.ts";
import { DECK, SECRETS } from "./perturb/secrets.ts";

/** Some kinds need an enemy in sight, or an ally, so a few are tried. */
const TRIES = 4;
/** More units than a seat meets while a twin is followed. */
const ID_GAP = 2000;

/** `kinds` are the names of the secrets that may be changed. */
export function perturb(
  world: World,
  seat: Seat,
  draw: Draw,
  kinds: readonly string[] = DECK,
): Perturbation<World> | undefined {
  const vantage = vantageOf(world, seat);
  const fog = fogOf(world, vantage, draw);
  const draws = Array.from({ length: TRIES }, () => kinds[fog.roll(kinds.length)]);
  const what = keepingIds(fog.rivals, () => draws.find((kind) => SECRETS[kind](fog)));
  return what === undefined ? undefined : { what, exposed: exposureOf(vantage, world) };
}

/** Units that rivals meet through a change are numbered apart, so their replayed orders still name the right ones. */
function keepingIds<T>(rivals: readonly Staff[], change: () => T): T {
  const next = rivals.map((staff) => staff.nextId);
  for (const staff of rivals) staff.nextId += ID_GAP;
  const result = change();
  for (const [index, staff] of rivals.entries()) staff.nextId = next[index];
  return result;
}
