/** Who the AI is in a folder of games, and each game from where it sat. */
import { InputError } from "../../core/input-error.ts";
import type { Camp, Lore, Sketch } from "./sketch.ts";

export interface Bout {
  readonly sketch: Sketch;
  readonly ai: Camp;
  readonly opponents: readonly Camp[];
  /** The side that beat the AI, if one did. */
  readonly victor?: Camp;
}

/** Besides a suite's own Antagonists: chance, the generic Antagonists, and what a hunt found. */
const SPARRING = /^(random|generic-(random|greedy|passive|repeat|best-response)|.*-hunted)$/;

/**
 * The agents to examine: those that are named; or else those that met people; or else those that played most, apart
 * from sparring partners.
 */
export function chooseAi(sketches: readonly Sketch[], named: readonly string[] = [], lore?: Lore): string[] {
  const games = gamesByAgent(sketches);
  const known = [...games.keys()].sort();
  if (known.length === 0) throw new InputError("no agent plays in these records");
  if (named.length > 0) {
    const found = named.map((name) => {
      const wanted = (name === "default" && lore?.strongest) || name;
      const match = games.has(wanted) ? wanted : known.find((each) => each.toLowerCase() === wanted.toLowerCase());
      if (match !== undefined) return match;
      throw new InputError(`no agent "${name}" plays in these records; they have ${known.join(", ")}`);
    });
    return [...new Set(found)];
  }
  const metPeople = gamesByAgent(sketches.filter(({ camps }) => camps.some(({ person }) => person)));
  if (metPeople.size > 0) return [...metPeople.keys()].sort();
  const plain = known.filter((name) => !SPARRING.test(name) && !lore?.antagonists.includes(name));
  const likely = plain.length > 0 ? plain : known;
  const most = Math.max(...likely.map((name) => games.get(name) ?? 0));
  return likely.filter((name) => games.get(name) === most);
}

/** One bout for each of the agent's games. Where it had several sides, the game's hash picks one, blind to the result. */
export function boutsOf(sketches: readonly Sketch[], agent: string): Bout[] {
  return sketches.flatMap((sketch) => {
    const own = sketch.camps.filter(({ name, person }) => name === agent && !person);
    if (own.length === 0) return [];
    const ai = pick(sketch, own);
    const victor = victorOf(sketch);
    const opponents = sketch.camps.filter((camp) => camp !== ai);
    return { sketch, ai, opponents, victor: victor && victor.points > ai.points ? victor : undefined };
  });
}

/** The first of the sides with most points, unless all have as many. */
export function victorOf({ camps }: Sketch): Camp | undefined {
  const best = camps.reduce((a, b) => (b.points > a.points ? b : a));
  return camps.some(({ points }) => points < best.points) ? best : undefined;
}

export function pick<T>({ play }: Sketch, among: readonly T[]): T {
  return among[Number.parseInt(play.slice(0, 8), 16) % among.length];
}

function gamesByAgent(sketches: readonly Sketch[]): Map<string, number> {
  const games = new Map<string, number>();
  for (const { camps } of sketches) {
    const names = new Set(camps.filter(({ person }) => !person).map(({ name }) => name));
    for (const name of names) games.set(name, (games.get(name) ?? 0) + 1);
  }
  return games;
}
