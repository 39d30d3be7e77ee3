/**
 * Offers odds just either side of those at which the opponent attacks. The predictor is exact and both sides hold it,
 * so an opponent that goes by a fixed figure can be read. Just under that figure a unit stands where it likes,
 * unmolested. Just over it, with a stronger force behind, it is bait. Threshold finds the figure in earlier games.
 */
import * as z from "zod/mini";
import type { Played } from "../../../../lab/suite/antagonist.ts";
import { appraiser, manoeuvre } from "../../ai/doctrine/manoeuvre.ts";
import type { Plan } from "../../ai/doctrine/plan.ts";
import { WEIGHTS } from "../../ai/doctrine/weights.ts";
import { best } from "../../ai/staff/best.ts";
import { cautionOf, danger } from "../../ai/staff/danger.ts";
import { type Soldier, unordered } from "../../ai/staff/desk.ts";
import { goTo, placeInQueue } from "../../ai/staff/footing.ts";
import { flood } from "../../ai/staff/reach.ts";
import { scout } from "../../ai/staff/scouting.ts";
import { type Survey, survey } from "../../ai/staff/survey.ts";
import type { Setup } from "../../maps/index.ts";
import { perMille, shareOf } from "../../model/clash.ts";
import type { Tile } from "../../model/grid.ts";
import { CITY } from "../../model/ground.ts";
import { attackInto, defenceOn } from "../../model/odds.ts";
import { canAttack } from "../../model/table.ts";
import { likelyCase } from "../../view/predictor.ts";
import { type KnownUnit, ownUnits, REMEMBERED, type View } from "../../view/view.ts";
import { OFFERS } from "../tripwires/odds.ts";
import { turnsOf } from "../tripwires/turns.ts";
import { attackersOf, type Picket } from "./pickets.ts";
import type { Trick } from "./trick.ts";

/** The share of a fight, per mille, from which the opponent attacks. */
const lessonSchema = z.object({ threshold: z.int() });

interface Notes {
  readonly line: number;
  offers: (Picket & { readonly bait: boolean })[];
}

/** The Sanctions' own figure for good odds. */
const UNTAUGHT = 700;
/** How far from the line an offer may be, per mille. */
const EDGE = 100;
/** Per mille of a unit's worth that it gives up to make an offer. */
const KEENNESS = 40;

export const threshold: Trick<Notes> = {
  name: "threshold",
  notes: (lessons) => ({ line: lessonSchema.safeParse(lessons).data?.threshold ?? UNTAUGHT, offers: [] }),
  steps: [
    { before: manoeuvre, run: surf },
    { before: scout, run: confirm },
  ],
  /** Bait that was taken, and units that stood in the enemy's reach and were let be. */
  played: ({ offers }, { events }, { board }) =>
    offers.filter(({ unit, post, bait }) =>
      attackersOf(events, unit).length > 0 ? bait : !bait && board.units[unit]?.tile === post,
    ).length,
};

/** The line that best parts the attacks that the opponent made on lone units from those that it passed over. */
export function studyOdds(games: readonly Played<Setup>[]): z.infer<typeof lessonSchema> {
  const [taken, declined]: number[][] = [[], []];
  for (const game of games) {
    for (const seat of game.setup.sides.keys()) {
      if (game.seats.includes(seat)) continue;
      for (const { view, update } of turnsOf(game, seat)) {
        const found = survey(view, WEIGHTS);
        const marched = update.events.flatMap((event) =>
          event.type === "moved" && event.gait === "march" ? event.unit : [],
        );
        for (const unit of ownUnits(view)) {
          if (!unit.type.line || view.board.count[unit.tile] > 1 || marched.includes(unit.id)) continue;
          const odds = oddsAgainst(view, found, unit, unit.tile);
          if (odds > 0) (attackersOf(update.events, unit.id).length > 0 ? taken : declined).push(odds);
        }
      }
    }
  }
  const over = (all: readonly number[], line: number): number => all.filter((odds) => odds >= line).length / all.length;
  const line =
    declined.length > 0 ? best([...new Set(taken)], (at) => over(taken, at) - over(declined, at)) : undefined;
  return { threshold: line ?? UNTAUGHT };
}

function surf(plan: Plan, notes: Notes): void {
  const exits = new Map<Tile, Tile[]>();
  const engaged = unordered(plan).filter(
    ({ role, unit }) => role === "grouped" && canAttack(unit.type) && plan.survey.hostile[unit.tile] > 0,
  );
  notes.offers = [];
  for (const soldier of engaged.sort((a, b) => placeInQueue(a) - placeInQueue(b))) {
    const appraise = appraiser(plan, soldier, exits);
    const options = [...flood(plan.view.board, soldier.unit, plan.survey.going, plan.crowd)].map((post) => ({
      post,
      offer: offerAt(plan, soldier, post, notes.line),
    }));
    const chosen = best(options, ({ post, offer }) => {
      const spared = offer === "wall" ? perMille(danger(plan, soldier, post), cautionOf(plan, soldier)) : 0;
      return appraise(post) + (offer ? KEENNESS + spared : 0);
    });
    if (!chosen?.offer) continue;
    goTo(plan, soldier, chosen.post);
    notes.offers.push({ unit: soldier.unit.id, post: chosen.post, bait: chosen.offer === "bait" });
  }
}

/** The odds hold only for a unit that nobody has joined. */
function confirm({ posted, thoughts }: Plan, notes: Notes): void {
  notes.offers = notes.offers.filter(({ post }) => posted[post]?.length === 1);
  for (const { post, bait } of notes.offers)
    thoughts.push({ goal: bait ? OFFERS.bait : OFFERS.wall, verdict: "chosen", at: post });
}

function offerAt(plan: Plan, { unit }: Soldier, post: Tile, line: number): keyof typeof OFFERS | undefined {
  const { onArmour, friendly, hostile } = plan.survey;
  if (onArmour[post] === 0 || plan.crowd[post] > Number(post === unit.tile)) return undefined;
  const odds = oddsAgainst(plan.view, plan.survey, unit, post);
  if (odds === 0 || Math.abs(odds - line) > EDGE) return undefined;
  return odds < line ? "wall" : friendly[post] > hostile[post] ? "bait" : undefined;
}

/** The share that all the enemies in sight and reach would have against a unit alone on a tile in the field; or 0. */
function oddsAgainst({ board, turn }: View, { foes }: Survey, unit: KnownUnit, tile: Tile): number {
  const ground = board.ground[tile];
  const fitness = { ...unit, works: tile === unit.tile ? unit.works : 0 };
  let weight = 0;
  for (const { unit: foe, reach } of ground === CITY ? [] : foes) {
    if (foe.sight === REMEMBERED || !canAttack(foe.type) || !reach.includes(tile)) continue;
    const attack = attackInto(ground, foe.type, likelyCase(foe, turn), unit.type);
    weight += Math.floor((1000 * attack) / (1 + defenceOn(ground, unit.type, fitness, foe.type)));
  }
  return weight > 0 ? shareOf(weight, 1000) : 0;
}
