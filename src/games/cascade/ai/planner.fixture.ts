/** The planner in staged positions and in whole games, with its skills, its budget and its trace to hand. */
import { AgentPlayer, drive, Match, makeSecrets, saltFromText } from "../../../core/index.ts";
import { cascade } from "../game.ts";
import { agents } from "./agents.ts";
import { drill, many } from "./drill.fixture.ts";

/** A position played out in seat 0. `think` decides the turn without playing it. */
export function staged(
  position,
  { name = "overlord", parameters = {}, limit = agents[name].budget, salt = "drill" } = {},
) {
  const kind = agents[name];
  const game = drill(position, {
    create(start) {
      const agent = kind.create({
        ...start,
        salt: saltFromText(salt),
        parameters: { ...kind.parameters, ...parameters },
      });
      return { ...agent, decide: () => agent.decide({ limit, spent: 0 }) };
    },
  });
  const think = () => {
    const orders = game.agent.decide();
    const trace = game.agent.trace();
    return { orders, trace, ...trace.detail };
  };
  /** Plays a turn in which every unit, its own too, is ordered by its place in the position. */
  const script = (byUnit = {}) => {
    game.play(byUnit);
    game.agent.observe(game.update(0));
  };
  return { ...game, think, script };
}

/** Mountains that cut off the five easternmost columns. */
export const WALL = many(20, () => `${".".repeat(18)}^`);

export function amend(world, side, score) {
  world.scores = world.scores.with(side, { ...world.scores[side], ...score });
}

/** A game through the real driver. `reseat` may swap a seat's player for another after each turn. */
export async function playOut(kinds, setup, { turns = 1000, reseat = undefined, parameters = {} } = {}) {
  const secrets = makeSecrets(saltFromText(setup.seed), kinds.length);
  const { match, opening } = Match.start(cascade, cascade.parseSetup(setup).value, secrets.dice);
  const streams = opening.updates.map((update) => [update]);
  const seated = (seat, memory = undefined) =>
    new AgentPlayer(kinds[seat], { seat, salt: secrets.seats[seat], stream: streams[seat], memory, parameters });
  const players = kinds.map((_, seat) => seated(seat));
  const steps = [];
  await drive(match, players, {
    stop: () => match.turn >= turns,
    onStep(step) {
      steps.push(step);
      for (const [seat, update] of step.updates.entries()) {
        streams[seat].push(update);
        if (reseat) players[seat] = reseat(players[seat], (memory) => seated(seat, memory));
      }
    },
  });
  return {
    match,
    streams,
    traces: kinds.map((_, seat) => steps.map(({ traces }) => traces?.[seat])),
    orders: steps.map(({ orders }) => orders),
    failures: steps.flatMap(({ failures }) => failures ?? []),
  };
}
