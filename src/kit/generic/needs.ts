/** The optional parts of the contract that generic agents rely on. */
import type { AnyGame } from "../../core/game.ts";
import { InputError } from "../../core/input-error.ts";

export type Part = "imagine" | "choices";
export type GameWith<Needed extends Part> = AnyGame & Required<Pick<AnyGame, Needed>>;

/** The game, if it has these parts. Otherwise its author is told which to write. */
export function needing<Needed extends Part>(game: AnyGame, agent: string, ...parts: Needed[]): GameWith<Needed> {
  const lacking = parts.filter((part) => typeof game[part] !== "function");
  if (lacking.length === 0) return game as GameWith<Needed>;
  throw new InputError(`${agent} cannot play ${game.name}, which lacks ${lacking.join(" and ")}`);
}
