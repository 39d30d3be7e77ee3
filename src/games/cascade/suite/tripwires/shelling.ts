/** Whether an agent shells cities with too few guns. A garrison sheds more disorder in a turn than one Battery adds. */
import { drawFrom } from "../../../../core/draw.ts";
import { saltFromText } from "../../../../core/secrets.ts";
import { SIEGE_TRAIN } from "../../ai/staff/guns.ts";
import { sideBit, tilesHeld } from "../../model/board.ts";
import { UNITS } from "../../model/table.ts";
import { ownUnits } from "../../view/view.ts";
import { type CascadeTripwire, reading, type Turn } from "./turns.ts";

export const thinShelling: CascadeTripwire = {
  measure: `share of its chances to shell a city that it takes with fewer than ${SIEGE_TRAIN} guns`,
  of: "chances",
  limit: { under: 0.05 },
  read: reading(sieges),
  stage: { setup: (seed) => ({ seed, map: { text: twoSieges(seed) } }) },
};

/**
 * Each turn in which a garrison is in a Battery's range is a chance. Bombers and Rockets that join in count as guns. A
 * Battery that follows a unit into a city did not mean to shell it.
 */
function* sieges(turns: Iterable<Turn>): Generator<number> {
  for (const { view, update } of turns) {
    const { cities, units } = view.board;
    const batteries = ownUnits(view).filter(({ type }) => type === UNITS.battery);
    const fired = update.events.flatMap((event) => {
      if (event.type !== "bombardment" && event.type !== "salvo") return [];
      const gun = units[event.attacker?.unit ?? 0];
      const target = event.type === "bombardment" ? units[event.defender?.unit ?? 0] : undefined;
      return gun?.side === view.side
        ? { gun, tile: event.tile, meant: gun.type === UNITS.battery && target?.tile === event.tile }
        : [];
    });
    for (const city of new Set(
      batteries.flatMap((gun) => tilesHeld(view.board, gun.tile, gun.type.range, ~sideBit(view.side))),
    )) {
      if (!cities.has(city)) continue;
      const guns = fired.filter(({ tile }) => tile === city);
      yield Number(guns.length < SIEGE_TRAIN && guns.some(({ meant }) => meant));
    }
  }
}

/** Each seat has from one to four Batteries, with their screen, before a neutral town that is held in strength. */
function twoSieges(seed: string): string {
  const batteries = 1 + drawFrom(saltFromText(seed), 0, 0, "batteries", SIEGE_TRAIN + 1);
  const lines = [0, 1].flatMap((seat) => {
    const at = (y: number, owner = `seat ${seat}`): string => `${seat ? 19 : 1},${y} ${owner}`;
    const stack = (count: number, unit: string): string[] => Array.from({ length: count }, () => `unit ${unit}`);
    return [
      `city Home${seat} ${at(0)} capital`,
      `city Outpost${seat} ${at(8, "neutral")}`,
      ...stack(2, `militia ${at(0)}`),
      ...stack(4, `infantry ${at(8, "neutral")} stance entrench works 2`),
      ...stack(3, `infantry ${at(6)}`),
      ...stack(batteries, `battery ${at(5)}`),
    ];
  });
  const rows = Array.from({ length: 9 }, (_, y) => (y % 8 === 0 ? `.@${".".repeat(17)}@.` : ".".repeat(21)));
  return [...rows, ...lines, "horizon 6", "dominion off", "warrants off"].join("\n");
}
