/** Games for the miner: real records of any suite, and sketches made up from a script. */
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { childSalt, makeDraw } from "../../core/draw.ts";
import { saltFromText } from "../../core/secrets.ts";
import type { Sketch } from "./sketch.ts";

export const scratch = () => mkdtempSync(join(tmpdir(), "fairfoe-mine-"));

export interface Script {
  /** By seat. */
  readonly names: readonly string[];
  readonly winner: number;
  /** By seat, then by turn. */
  readonly moves: readonly (readonly (readonly string[])[])[];
  readonly roles?: readonly string[];
}

/** `roll(n)` is a fresh number below n. A player called "person" is one. */
export function sketches(seed: string, games: number, play: (roll: (below: number) => number) => Script): Sketch[] {
  return Array.from({ length: games }, (_, game) => {
    const draw = makeDraw(childSalt(saltFromText(seed), "game", game));
    let rolls = 0;
    const { names, winner, moves, roles } = play((below) => draw(rolls++, 0, "roll", below));
    const kinds = [...new Set(moves.flat(2))];
    const camps = names.map((name, seat) => ({
      name,
      person: name === "person",
      build: name,
      role: roles?.[seat],
      points: seat === winner ? 1000 : 0,
      moves: Int32Array.from(moves[seat].flatMap((list, turn) => list.flatMap((kind) => [turn, kinds.indexOf(kind)]))),
    }));
    const hash = draw(0, 0, "play", 2 ** 31).toString(16);
    return { path: `${seed}-${game}`, game: "made up", play: hash, turns: moves[0].length, kinds, camps };
  });
}
