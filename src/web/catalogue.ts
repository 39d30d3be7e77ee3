/**
 * The games that the app offers. Each part loads on demand in the thread that needs it, and the lists are separate
 * so that each thread's bundle holds only its own: screens in the page, rules at the table, an agent in its Worker.
 */
import type { AnyAgentKind } from "../core/agent.ts";
import type { AnyGame } from "../core/game.ts";
import { InputError } from "../core/input-error.ts";
import type { AgentOffer, AnyGameUi } from "../ui/game-ui.ts";

interface Listing {
  readonly title: string;
  /** The usual opponent first. */
  readonly agents: readonly AgentOffer[];
}

export const GAMES = {
  cascade: {
    title: "Cascade",
    agents: [
      { name: "doctrine", description: "Expands, garrisons, builds a mixed army and plays to win" },
      { name: "random", description: "Gives legal orders by chance; for learning the controls" },
    ],
  },
} as const satisfies Record<string, Listing>;

export type GameName = keyof typeof GAMES;
type AgentName<Game extends GameName> = (typeof GAMES)[Game]["agents"][number]["name"];

export const SCREENS: Record<GameName, () => Promise<AnyGameUi>> = {
  cascade: async () => (await import("../games/cascade/ui/index.ts")).cascadeUi as AnyGameUi,
};

export const RULES: Record<GameName, () => Promise<AnyGame>> = {
  cascade: async () => (await import("../games/cascade/game.ts")).cascade,
};

const AGENTS: { [Game in GameName]: Record<AgentName<Game>, () => Promise<AnyAgentKind>> } = {
  cascade: {
    doctrine: async () => (await import("../games/cascade/ai/doctrine.ts")).doctrine,
    random: async () => (await import("../games/cascade/ai/random.ts")).random,
  },
};

export function isGame(name: string): name is GameName {
  return Object.hasOwn(GAMES, name);
}

export function gameNamed(name: string): GameName {
  if (!isGame(name)) throw new InputError(`the app has no game called ${name}`);
  return name;
}

export function agentNamed<Game extends GameName>(game: Game, name: string): AgentName<Game> {
  const agent = GAMES[game].agents.find((offer) => offer.name === name);
  if (!agent) throw new InputError(`the app has no agent called ${name}`);
  return agent.name;
}

export function loadAgent(game: GameName, name: string): Promise<AnyAgentKind> {
  return AGENTS[game][agentNamed(game, name)]();
}
