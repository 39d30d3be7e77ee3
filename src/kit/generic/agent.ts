/** An opponent for any game with `imagine` and `choices`. Its levels differ in work, and in how much they overlook. */
import type { AgentKind } from "../../core/agent.ts";
import type { Game } from "../../core/game.ts";
import { InputError } from "../../core/input-error.ts";
import { Lookahead, type Searchable } from "./lookahead.ts";
import { needing } from "./needs.ts";
import { search } from "./search.ts";
import { countSeats } from "./survey.ts";
import { type Answer, type Question, viewer } from "./viewer.ts";

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

const SETTINGS: Readonly<Record<Level, { budget: number; oversight: number }>> = {
  easy: { budget: 800, oversight: 400 },
  normal: { budget: 5000, oversight: 100 },
  hard: { budget: 40_000, oversight: 0 },
};
/** Without `evaluate` each trial is a whole game, so a level is allowed this many times the work. */
const UNGUIDED = 2;

/** Its name is `generic-LEVEL`. Throws an InputError that names what the game lacks. */
export function genericAgent<Setup, World, Update, View, Orders>(
  game: Game<Setup, World, Update, View, Orders>,
  level: Level = "hard",
): AgentKind<Update, Orders> {
  if (!LEVELS.includes(level)) throw new InputError(`unknown level "${level}": there are ${LEVELS.join(", ")}`);
  const name = `generic-${level}`;
  return searcher(needing(game, name, "imagine", "choices"), name, level, (look, { parameters }) =>
    search(look(), parameters),
  );
}

/** A kind of agent with a level's budget and weights. `answer` is given a way to begin looking ahead. */
export function searcher<Update, Orders>(
  game: Searchable,
  name: string,
  level: Level,
  answer: (look: () => Lookahead, question: Question) => Answer | Promise<Answer>,
): AgentKind<Update, Orders> {
  const { budget, oversight } = SETTINGS[level];
  const kind = {
    name,
    budget: game.evaluate ? budget : budget * UNGUIDED,
    parameters: {
      oversight,
      caution: 700,
      exploration: 1000,
    },
    spans: { caution: { least: 0, most: 1500, step: 100 }, exploration: { least: 200, most: 3000, step: 200 } },
  };
  return viewer(game, kind, () => {
    let seats = 0;
    return (question) => {
      seats ||= countSeats(game, question);
      return answer(() => new Lookahead(game, seats, question), question);
    };
  });
}
