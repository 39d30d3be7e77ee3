/** Drills as the app's Workers stage and judge them. It is loaded on demand, and the YAML parser with it. */
import type { AnyAgentKind } from "../../core/agent.ts";
import { InputError } from "../../core/input-error.ts";
import type { Step } from "../../core/match.ts";
import type { Header, RecordedDrill } from "../../core/record/format.ts";
import { type Drill, type Drillmaster, type Exercise, idle } from "../../lab/drills/drill.ts";
import { review, stageRecorded } from "../../lab/drills/review.ts";
import type { Umpire } from "../../lab/drills/umpire.ts";
import type { Lineup } from "../../ui/game-ui.ts";
import { GAMES, type GameName, RULES } from "../catalogue.ts";
import type { DrillCard } from "./card.ts";

interface Shelf {
  staging(): Promise<Drillmaster["drills"]>;
  /** The game's own drills, by path. */
  own(): Promise<Readonly<Record<string, string>>>;
}

const SHELVES: Record<GameName, Shelf> = {
  cascade: {
    staging: async () => (await import("../../games/cascade/suite/drill.ts")).drills,
    own: async () => (await import("./cascade.ts")).files,
  },
};

export interface AppDrill {
  readonly recorded: RecordedDrill;
  readonly card: DrillCard;
  readonly umpire: Umpire;
  /** `agent` takes the seat on trial; with null, the person does. */
  lineup(agent: string | null): Lineup;
  /** One of the drill's own agents, by the name that a lineup gives it. */
  agent(name: string): AnyAgentKind;
  review(header: Pick<Header, "rulesVersion" | "secrets">, played: readonly Step[]): void;
}

export async function ownDrills(game: GameName): Promise<DrillCard[]> {
  const files = Object.entries(await SHELVES[game].own());
  const drills = files.map(([path, text]) => openDrill(game, { file: path.replace(/.*\//, ""), text, rotation: 0 }));
  return (await Promise.all(drills)).map(({ card }) => card);
}

export async function openDrill(game: GameName, recorded: RecordedDrill): Promise<AppDrill> {
  const master = { game: await RULES[game](), drills: await SHELVES[game].staging() };
  const { drill, exercise } = stageRecorded(master, recorded);
  const { setup, seat: tried, umpire, enemy = idle, agents = {} } = exercise;
  return {
    recorded,
    card: {
      file: recorded.file,
      text: recorded.text,
      name: drill.name,
      task: drill.task,
      seat: tried,
      turns: drill.turns,
      lastTurn: umpire.lastTurn,
      goals: umpire.verdicts.map(({ text, means }) => means ?? text),
      agents: Object.keys(agents),
    },
    umpire,
    lineup: (agent) => ({
      setup,
      agents: master.game.seating(setup).map((_, seat) => (seat === tried ? agent : enemyOf(game, drill, exercise))),
    }),
    agent(name) {
      const kind = [enemy, ...Object.values(agents)].find((each) => each.name === name);
      if (!kind) throw new InputError(`the app has no agent called ${name}`);
      return kind;
    },
    review: (header, played) => review(master, exercise, header, played),
  };
}

function enemyOf(game: GameName, { opponent }: Drill, { enemy = idle }: Exercise): string {
  if (!opponent) return enemy.name;
  const names = GAMES[game].agents.map(({ name }) => name);
  const name = opponent.oneOf(["default", ...names]);
  return name === "default" ? names[0] : name;
}
