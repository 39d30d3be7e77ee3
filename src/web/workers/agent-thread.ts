/** Starts an agent in a Worker of its own. The table's Worker is its parent, so its stream never passes the page. */
import type { Briefing } from "../../core/player.ts";
import type { RecordedDrill } from "../../core/record/format.ts";
import { type GameName, offerOf } from "../catalogue.ts";
import type { AgentWorker } from "./agent.worker.ts";
import { connect } from "./connection.ts";
import type { Thread } from "./watchdog.ts";

/** Only one of a drill's own scripts is given the drill, which tells where every unit is. */
export function spawnAgent(game: GameName, name: string, briefing: Briefing, drill?: RecordedDrill): Thread {
  const scripted = !offerOf(game, name);
  const worker = new Worker(new URL("./agent.worker.ts", import.meta.url), { type: "module" });
  const { remote, failure, end } = connect<AgentWorker>(worker);
  const seated = remote.seat(game, name, briefing, scripted ? drill : undefined);
  const lost = Promise.race([failure, seated.then(() => failure)]);
  // An agent that failed to load is reported when it is next asked to decide.
  const later = (): void => {};
  lost.catch(later);
  return {
    receive: (update) => void remote.receive(update).catch(later),
    decide: () => remote.decide(),
    save: () => remote.save(),
    failure: lost,
    end,
  };
}
