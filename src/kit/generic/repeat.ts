/**
 * An opponent that plays again what won before. An agent that always answers alike loses the same game for ever;
 * one that mixes soon leaves the line behind.
 */
import type { AnyAgentKind, Trace } from "../../core/agent.ts";
import type { AnyGame, Outcome, Seat } from "../../core/game.ts";
import type { Step } from "../../core/match.ts";
import { digest } from "../../core/secrets.ts";
import { Recollection } from "./recollection.ts";

/** One seat's part in an earlier game. Both lists are indexed by the number of steps played. */
export interface Line {
  readonly seat: Seat;
  /** A mark of what it had just been told. */
  readonly told: readonly string[];
  /** What it then ordered, as JSON text. */
  readonly orders: readonly (string | null)[];
}

/** A finished game. `seats` are those of the agent that is studied. */
interface Studied {
  readonly steps: readonly Step[];
  readonly outcome: Outcome;
  readonly seats: readonly Seat[];
}

interface Saved {
  readonly known: unknown;
  readonly agreed: readonly number[];
  readonly plain: unknown;
}

const LINES_A_SEAT = 16;
const markOf = (update: string): string => digest(update).slice(0, 8);

/** The lines that beat the studied agent: the repeater's `lessons`. The shortest come first. */
export function winningLines(games: readonly Studied[]): Line[] {
  const bySeat: Map<string, Line>[] = [];
  for (const { steps, outcome, seats } of [...games].sort((a, b) => a.steps.length - b.steps.length)) {
    for (const [seat, points] of outcome.points.entries()) {
      if (seats.some((theirs) => outcome.points[theirs] >= points)) continue;
      bySeat[seat] ??= new Map();
      if (bySeat[seat].size === LINES_A_SEAT) continue;
      const told = steps.map(({ updates }) => markOf(updates[seat]));
      bySeat[seat].set(told.join(), { seat, told, orders: steps.slice(1).map(({ orders }) => orders[seat]) });
    }
  }
  return bySeat.flatMap((lines) => [...lines.values()]);
}

/** Follows the line that this game has matched for longest, wherever its orders are legal. Elsewhere it is `plain`. */
export function repeatAgent(game: AnyGame, plain: AnyAgentKind): AnyAgentKind {
  return {
    ...plain,
    name: "generic-repeat",
    create(start) {
      const saved = start.memory as Saved | undefined;
      const lines = ((start.lessons ?? []) as Line[]).filter(({ seat }) => seat === start.seat);
      const known = new Recollection(game, saved?.known);
      const agreed = lines.map((_, at) => saved?.agreed[at] ?? 0);
      const inner = plain.create({ ...start, memory: saved?.plain, lessons: undefined });
      let repeated: Trace | undefined;
      return {
        observe(update) {
          const text = known.observe(update);
          const mark = markOf(text);
          for (const [at, { told }] of lines.entries()) {
            if (agreed[at] === known.turn && told[known.turn] === mark) agreed[at]++;
          }
          inner.observe(JSON.parse(text));
        },
        decide(budget) {
          const text = lines[agreed.indexOf(Math.max(...agreed))]?.orders[known.turn];
          const legal = typeof text === "string" && game.validate(known.view, JSON.parse(text)).ok;
          repeated = legal ? { thoughts: [], spent: 0, counts: { trick: 1 } } : undefined;
          return legal ? JSON.parse(text) : inner.decide(budget);
        },
        save() {
          const memory = inner.save();
          return memory === undefined ? undefined : { known: known.save(), agreed: [...agreed], plain: memory };
        },
        trace: () => repeated ?? inner.trace?.() ?? { thoughts: [], spent: 0 },
      };
    },
  };
}
