import { expect, test } from "vitest";
import { AgentPlayer, drive, Match, makeSecrets, saltFromText, viewOf } from "../../../core/index.ts";
import { doctrine } from "../ai/doctrine.ts";
import { cascade } from "../game.ts";
import { unitsOf } from "../model/board.ts";
import { supplyField, UNSUPPLIED } from "../model/supply.ts";

test("in the quick start, each seat has seen the other by turn 3", async () => {
  for (let game = 0; game < 20; game++) {
    const { dice, seats } = makeSecrets(saltFromText(`contact-${game}`), 2);
    const { match, opening } = Match.start(cascade, cascade.parseSetup({ map: "battle", seed: `${game}` }).value, dice);
    const streams = opening.updates.map((update) => [update]);
    const players = seats.map((salt, seat) => new AgentPlayer(doctrine, { seat, salt, stream: [...streams[seat]] }));
    const hasSeenEnemy = (seat) =>
      unitsOf(viewOf(cascade, streams[seat]).board).some(({ owner }) => owner === 1 - seat);
    expect([0, 1].map(hasSeenEnemy)).toEqual([false, false]);
    const onStep = ({ updates }) => updates.map((update, seat) => streams[seat].push(update));
    await drive(match, players, { onStep, stop: () => match.turn >= 3 });
    expect([0, 1].map(hasSeenEnemy)).toEqual([true, true]);
  }
});

test("in the quick start, supply reaches the whole army from turn 1", () => {
  for (let game = 0; game < 60; game++) {
    const { board } = cascade.start(cascade.parseSetup({ map: "battle", seed: `${game}` }).value, saltFromText("dice"));
    const supply = supplyField(board, 0);
    expect(unitsOf(board).filter(({ owner, tile }) => owner === 0 && supply[tile] === UNSUPPLIED)).toEqual([]);
  }
});
