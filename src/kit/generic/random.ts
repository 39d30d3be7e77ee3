/** Chance as a way to play: every choice is as likely as any other. It is the floor that any agent should clear. */
import type { AgentKind } from "../../core/agent.ts";
import { drawFrom, type Salt } from "../../core/draw.ts";
import type { Choice, Game } from "../../core/game.ts";
import { needing } from "./needs.ts";
import { viewer } from "./viewer.ts";

/** A turn that takes more choices than this is taken to have no end. */
export const MAX_CHOICES = 10_000;

/** The choices that can follow some orders, in one seat's turn. */
export type Offer = (soFar: unknown) => readonly Choice<unknown>[];

/** An agent for any game with `choices`. */
export function randomAgent<Setup, World, Update, View, Orders>(
  game: Game<Setup, World, Update, View, Orders>,
): AgentKind<Update, Orders> {
  const name = "generic-random";
  const rules = needing(game, name, "choices");
  return viewer(rules, { name }, () => ({ view, salt }) => ({
    orders: randomTurn((soFar) => rules.choices(view, soFar), salt, 0),
  }));
}

/** A whole turn. Its draws are addressed by `place` and each choice's number. */
export function randomChoices(offer: Offer, salt: Salt, place: number): Choice<unknown>[] {
  const made: Choice<unknown>[] = [];
  for (let choices = offer(undefined); choices.length > 0; choices = offer(made[made.length - 1].orders)) {
    if (made.length === MAX_CHOICES) throw new Error("a turn's choices never end: give none once it is complete");
    made.push(choices[drawFrom(salt, place, made.length, "choice", choices.length)]);
  }
  return made;
}

export function randomTurn(offer: Offer, salt: Salt, place: number): unknown {
  return randomChoices(offer, salt, place).at(-1)?.orders;
}
