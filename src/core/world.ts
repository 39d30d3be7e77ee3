/** Saving, loading, copying and signing any game's world, with the game's own ways where it has them. */
import type { Game } from "./game.ts";
import { digest } from "./secrets.ts";

type Keeper<World> = Pick<Game<unknown, World, unknown, unknown, unknown>, "save" | "load" | "copy">;

export function saveWorld<World>(game: Keeper<World>, world: World): unknown {
  return game.save ? game.save(world) : JSON.parse(JSON.stringify(world));
}

export function loadWorld<World>(game: Keeper<World>, saved: unknown): World {
  return game.load ? game.load(saved) : JSON.parse(JSON.stringify(saved));
}

export function copyWorld<World>(game: Keeper<World>, world: World): World {
  return game.copy ? game.copy(world) : loadWorld(game, saveWorld(game, world));
}

/** A short hash of a world's whole state. Equal games give equal signatures in every JavaScript engine. */
export function signWorld<World>(game: Keeper<World>, world: World): string {
  return digest(JSON.stringify(saveWorld(game, world))).slice(0, 16);
}
