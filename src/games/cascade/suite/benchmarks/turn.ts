/** The cost of a seat-turn between two Overlords at the budget that players get, through the ordinary driver. */

import { drive } from "../../../../core/driver.ts";
import { Match } from "../../../../core/match.ts";
import { AgentPlayer } from "../../../../core/player.ts";
import { makeSecrets, saltFromText } from "../../../../core/secrets.ts";
import type { Batch, Benchmark } from "../../../../lab/suite.ts";
import { agents } from "../../ai/agents.ts";
import { cascade } from "../../game.ts";
import { startWorld } from "../../rules/start.ts";
import { copy, type World } from "../../rules/world.ts";
import { makeNews } from "../../view/update.ts";
import { campaign, campaignOrders } from "./campaign.ts";

const TURNS = 30;
const SEATS = [0, 1];
/** Turns of marching under standing orders, after which the armies are in contact. */
const APPROACH = 4;

export function meanTurn(name: string, scale: number): Benchmark {
  return {
    name,
    unit: "ms",
    prepare() {
      const start = inContact(scale);
      return async (untimed) => {
        const playTurn = sitDown(start, untimed);
        for (let turn = 0; turn < TURNS; turn++) await playTurn();
        return TURNS * SEATS.length;
      };
    },
  };
}

export const worstTurn: Benchmark = {
  name: "cascade.turn.worst",
  unit: "ms",
  prepare() {
    const start = inContact(1);
    return async (untimed, lap) => {
      const playTurn = sitDown(start, untimed);
      for (let turn = 0; turn < TURNS; turn++) {
        await playTurn();
        lap();
      }
      return SEATS.length;
    };
  },
};

function inContact(scale: number): World {
  const theatre = campaign(scale);
  const world = startWorld(theatre, saltFromText("campaign"));
  const orders = world.staffs.map(({ view }) => campaignOrders(theatre, view));
  for (let turn = 0; turn < APPROACH; turn++) cascade.resolve(world, turn === 0 ? orders : []);
  const release = world.staffs.map(({ view: { plans } }) => ({
    formations: plans.formations.map(({ id }) => ({ id, disband: true as const })),
    postings: plans.postings.map(({ id }) => ({ id, disband: true as const })),
  }));
  cascade.resolve(world, release);
  for (const staff of world.staffs) staff.news = makeNews(null, true);
  return world;
}

/** Seats the players, untimed, and gives what plays one turn. */
function sitDown(start: World, untimed: Parameters<Batch>[0]): () => Promise<void> {
  let playTurn = (): Promise<void> => Promise.resolve();
  untimed(() => {
    const { dice, seats } = makeSecrets(saltFromText("campaign"), SEATS.length);
    const game = { ...cascade, seating: () => SEATS.map((side) => ({ side })), start: () => copy(start) };
    const { match, opening } = Match.start(game, undefined, dice);
    const players = seats.map(
      (salt, seat) => new AgentPlayer(agents.overlord, { seat, salt, stream: [opening.updates[seat]] }),
    );
    playTurn = () => {
      const from = match.turn;
      return drive(match, players, {
        stop: () => match.turn > from,
        onStep({ failures }) {
          if (failures) throw new Error(failures[0].message);
        },
      });
    };
  });
  return playTurn;
}
