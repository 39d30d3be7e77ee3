/** One agent's Worker. It is given its seat's salt and updates, and holds no world. */
import { expose } from "comlink";
import { AgentPlayer, type Briefing, type Decision, type Memory } from "../../core/player.ts";
import type { RecordedDrill } from "../../core/record/format.ts";
import { type GameName, loadAgent } from "../catalogue.ts";
import { loadDrill } from "../drills/reading.ts";

/** Calls that arrive while the agent loads wait here, in order. */
let player: Promise<AgentPlayer>;

const agent = {
  async seat(game: GameName, name: string, briefing: Briefing, drill?: RecordedDrill): Promise<void> {
    const loading = drill ? loadDrill(game, drill).then(({ agent }) => agent(name)) : loadAgent(game, name);
    player = loading.then((kind) => new AgentPlayer(kind, briefing));
    await player;
  },
  receive: async (update: string): Promise<void> => (await player).receive(update),
  decide: async (): Promise<Decision> => (await player).decide(),
  save: async (): Promise<Memory | undefined> => (await player).save(),
};

export type AgentWorker = typeof agent;
expose(agent);
