/** One agent's Worker. It is given its seat's salt and updates, and loads no rules that hold a world. */
import { expose } from "comlink";
import { AgentPlayer, type Briefing, type Decision, type Memory } from "../../core/player.ts";
import { type GameName, loadAgent } from "../catalogue.ts";

/** Calls that arrive while the agent loads wait here, in order. */
let player: Promise<AgentPlayer>;

const agent = {
  async seat(game: GameName, name: string, briefing: Briefing): Promise<void> {
    player = loadAgent(game, name).then((kind) => new AgentPlayer(kind, briefing));
    await player;
  },
  receive: async (update: string): Promise<void> => (await player).receive(update),
  decide: async (): Promise<Decision> => (await player).decide(),
  save: async (): Promise<Memory | undefined> => (await player).save(),
};

export type AgentWorker = typeof agent;
expose(agent);
