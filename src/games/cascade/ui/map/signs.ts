/** The public places that a game can turn on: Lit Landmarks, Great Works, Warrants, and the sites under an Alarm. */
import type { Seat } from "../../../../core/game.ts";
import type { Tile } from "../../model/grid.ts";
import { RULES } from "../../model/table.ts";
import type { View } from "../../view/view.ts";

export interface Sign {
  /** A Landmark is "lit" for the next Tally, and "kindling" for one after that. */
  readonly kind: "lit" | "kindling" | "greatWork" | "warrant" | "alarm";
  readonly tile: Tile;
  /** A word or two for the map, and a sentence for whoever points at it. */
  readonly label: string;
  readonly meaning: string;
  /** The first seat of the side that it belongs to, if it is anyone's. */
  readonly seat?: Seat;
}

export function signsOf({ gazette, scores, board, side, turn, outcome }: View): Sign[] {
  if (outcome) return [];
  const { greatWork, warrant } = RULES;
  const signs: Sign[] = [];
  for (const tile of new Set(gazette.tallies.flatMap(({ lit }) => lit))) {
    const turns = gazette.tallies.filter(({ lit }) => lit.includes(tile)).map((tally) => tally.turn);
    signs.push({
      kind: turns[0] === gazette.tallies[0].turn ? "lit" : "kindling",
      tile,
      label: `Tally ${turns[0]}`,
      meaning: `Lit: whoever holds it at the end of turn ${turns.join(", or ")} scores a point of Ascendancy.`,
    });
  }
  for (const [builder, { site, sunk }] of scores.entries()) {
    if (site === null) continue;
    signs.push({
      kind: "greatWork",
      tile: site,
      label: `Great Work ${Math.floor((100 * sunk) / greatWork.works)}%`,
      meaning: `A Great Work: ${sunk} of ${greatWork.works} Works. Capture halves it.`,
      seat: board.sides.indexOf(builder),
    });
  }
  for (const { site, opens, closes, holder, held } of gazette.warrants) {
    signs.push({
      kind: "warrant",
      tile: site,
      label: turn < opens ? `Warrant from ${opens}` : `Warrant ${held}/${warrant.hold}`,
      meaning: `A Warrant: hold it for ${warrant.hold} turns running, in turns ${opens}–${closes}, for ${warrant.works} Works and ${warrant.manpower} Manpower.`,
      ...(holder !== null && { seat: board.sides.indexOf(holder) }),
    });
  }
  for (const alarm of gazette.alarms) {
    const meaning =
      alarm.side === side ? "Your Alarm shows this city to every rival." : "An Alarm shows this city to every side.";
    for (const tile of alarm.sites) signs.push({ kind: "alarm", tile, label: "Alarm", meaning });
  }
  return signs;
}
