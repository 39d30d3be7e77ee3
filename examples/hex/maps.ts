/**
 * A map is rows of text, with odd rows set half a hex to the right. Spaces mean nothing.
 *
 *     .  plain      ^  wood      ~  lake      *  flag
 *     F A R  seat 0's foot, archers and riders      f a r  seat 1's
 */
import { accept, type Checked, makeDraw, refuse, type Seat, saltFromText } from "fairfoe";
import type { Board, Flag, Kind, Unit } from "./board.ts";
import { isLand, KINDS, LAKE, landOf, PLAIN, STEPS, STRIDE, tileAt, WOOD } from "./board.ts";

export interface Setup {
  readonly rows: readonly string[];
  /** The seat that moves first. */
  readonly first: Seat;
}

const FLAG = "*";
const LETTERS: Readonly<Record<string, Kind>> = { f: "foot", a: "archer", r: "rider" };
const MOST_CELLS = STRIDE / 2 - 1;

/** Ground is drawn for each `?`, and a flag for one each of the 1s and 2s. The other half is this one, turned round. */
const HALF = [
  ". . ? ? ? ? 1 ? ? ? ? . .",
  " . R ? ? ? 1 1 ? ? ? r . ",
  ". A F ? 2 ? ? ? ? ? f a .",
  " . F ? 2 2 ? ? ? ? ? f . ",
  "A . F ? ? ? *",
];

export const rowsOf = (text: string): string[] => text.split(/[\r\n]/).filter((row) => row.trim() !== "");

/** A unit's letter as the other side writes it. Other signs stay as they are. */
export const swapSide = (sign: string): string => (sign in LETTERS ? sign.toUpperCase() : sign.toLowerCase());

export function parseSetup(input: unknown): Checked<Setup> {
  const { rows: given, first = 0 } = Object(input);
  if (first !== 0 && first !== 1) return refuse("the first to move is seat 0 or 1");
  if (!Array.isArray(given) || !given.every((row) => typeof row === "string")) return refuse("a map is rows of text");
  const rows = given.map((row) => row.replace(/\s/g, ""));
  if (rows.length > MOST_CELLS || rows.some((row) => row.length > MOST_CELLS)) {
    return refuse(`a map is at most ${MOST_CELLS} hexes each way`);
  }
  for (const [index, row] of rows.entries()) {
    const stray = row.match(/[^.^~*FARfar]/u);
    if (stray) return refuse(`row ${index + 1} of the map has "${stray[0]}", which is none of . ^ ~ * F A R f a r`);
  }
  const complete = [/\*/, /[FAR]/, /[far]/].every((needed) => needed.test(rows.join("")));
  return complete ? accept({ rows, first }) : refuse("a map needs a flag, and a unit on each side");
}

export function deploy({ rows, first }: Setup): Board {
  const ground = Array<string>(rows.length * STRIDE).fill(" ");
  const flags: Flag[] = [];
  const pieces: Omit<Unit, "id">[] = [];
  for (const [row, text] of rows.entries()) {
    for (const [cell, sign] of [...text].entries()) {
      const at = tileAt(row, cell);
      const kind = LETTERS[sign.toLowerCase()];
      ground[at] = sign === WOOD || sign === LAKE ? sign : PLAIN;
      if (sign === FLAG) flags.push({ at, holder: null });
      if (kind) pieces.push({ seat: sign in LETTERS ? 1 : 0, kind, at, health: KINDS[kind].health });
    }
  }
  // The second side is numbered from the far corner, so that both are numbered alike on a symmetric map.
  const sides = [pieces.filter(({ seat }) => seat === 0), pieces.filter(({ seat }) => seat === 1).reverse()];
  return {
    ground: ground.join(""),
    flags,
    score: [0, 0],
    units: sides.flat().map((piece, id) => ({ id, ...piece })),
    turn: first,
  };
}

/** A map that looks the same from both ends, and on which all land can be reached. */
export function generateMap(seed: string): Setup {
  const draw = makeDraw(saltFromText(seed));
  for (let attempt = 0; ; attempt++) {
    const half = [...HALF.join("\n").replaceAll(" ", "")];
    for (const mark of "12") {
      const sites = half.flatMap((sign, index) => (sign === mark ? [index] : []));
      half[sites[draw(attempt, Number(mark), "flag", sites.length)]] = FLAG;
    }
    const drawn = half.map((sign, index) =>
      /[?12]/.test(sign) ? ".......^^~"[draw(attempt, index, "ground", 10)] : sign,
    );
    const turned = drawn.slice(0, -1).reverse().map(swapSide);
    const setup = { rows: [...drawn, ...turned].join("").split("\n"), first: 0 };
    if (isConnected(deploy(setup).ground)) return setup;
  }
}

function isConnected(ground: string): boolean {
  const land = landOf(ground);
  const reached = new Set([land[0]]);
  for (const tile of reached) for (const step of STEPS) if (isLand(ground, tile + step)) reached.add(tile + step);
  return reached.size === land.length;
}
