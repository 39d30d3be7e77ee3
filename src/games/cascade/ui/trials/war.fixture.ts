/** A small war in which one turn has a salvo, a raid through Flak, a flight, an overrun, a revolt, a razing and more. */
import { at, scene } from "../../rules/scene.fixture.ts";

export const POSITION = {
  rows: ["", "", "......ff", "......f..h", "", "", "..==========", "", "", "...m", "..mm"],
  ascendancy: true,
  greatWork: true,
  warrants: true,
  dominion: { share: 900, ebbFrom: 30, vigil: 6 },
  cities: [
    [0, 2, 3, { name: "Alder", size: "metropolis", capital: 0, industry: 3 }],
    [0, 5, 1, { name: "Birch", size: "city", landmark: true }],
    [0, 5, 8, { name: "Cedar", size: "metropolis", integration: 40 }],
    [0, 8, 11, { name: "Dogwood", integration: 90 }],
    [0, 2, 12, { name: "Elm", integration: 0 }],
    [1, 11, 3, { name: "Fir", size: "city", landmark: true, industry: 3 }],
    [1, 17, 6, { name: "Gorse", capital: 1, landmark: true }],
  ],
  units: [
    ["rockets", 0, 5, 5],
    ["bomber", 0, 2, 3],
    ["bomber", 0, 2, 3],
    ["armour", 0, 10, 11],
    ["cadre", 0, 8, 11],
    ["militia", 0, 2, 12],
    ["scout", 0, 15, 16, { unsupplied: 1 }],
    ["depot", 0, 7, 9, { works: 1 }],
    ["depot", 0, 3, 6],
    ["scout", 0, 7, 1],
    ["flak", 1, 11, 4],
    ["infantry", 1, 11, 6],
    ["infantry", 1, 11, 6],
    ["battery", 1, 11, 7],
    ["cadre", 1, 12, 11],
    ["scout", 0, 7, 7],
  ],
};

/** The game after that turn, and both seats' streams. */
export function war() {
  const game = scene(POSITION, "war");
  const streams = [0, 1].map((seat) => [game.update(seat)]);
  const play = (...orders) => {
    game.play(...orders);
    for (const [seat, stream] of streams.entries()) stream.push(game.update(seat));
  };
  game.world.board.cities.get(at(5, 8)).unrest = 90;
  const cities = [
    { city: at(2, 12), raze: true },
    { city: at(5, 1), build: "greatWork" },
  ];
  play(
    {
      0: { do: "barrage", tile: at(11, 6) },
      1: { do: "strike", tile: at(11, 3) },
      2: { do: "move", via: [at(5, 1)] },
      3: { do: "attackTile", tile: at(12, 11) },
    },
    [{ cities }],
  );
  return { game, streams, play };
}
