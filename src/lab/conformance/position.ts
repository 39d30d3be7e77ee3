/** What must hold of any one position of any game. */

import type { Draw } from "../../core/draw.ts";
import { type AnyGame, accept, type Checked, type Seat } from "../../core/game.ts";
import { notPlain } from "../../core/plain.ts";
import { copyWorld, loadWorld, saveWorld, signWorld } from "../../core/world.ts";
import { MAX_CHOICES } from "../../kit/generic/random.ts";
import { demand, fingerprint, ODDITIES, RUBBISH, spoil } from "./data.ts";

const SPOILT_ORDERS = 12;

export interface Position {
  readonly game: AnyGame;
  readonly world: unknown;
  readonly views: readonly unknown[];
  /** The orders that were given here, as JSON text. */
  readonly orders: readonly (string | null)[];
  readonly draw: Draw;
  readonly presentFacts?: (view: unknown) => unknown;
}

export const POSITION_CHECKS: Readonly<Record<string, (position: Position) => void>> = {
  "the seats to act": checkToAct,
  updates: checkUpdates,
  "saving and copying": checkCopies,
  passing: (position) => playOnCopy(position, []),
  validation: checkValidation,
  imagine: checkImagine,
  choices: checkChoices,
  evaluate: checkEvaluate,
};

function checkToAct({ game, world, views }: Position): void {
  const seats = game.toAct(world);
  demand(new Set(seats).size === seats.length && seats.every((seat) => seat in views), "they are seats, once each");
}

function checkUpdates({ game, world, views }: Position): void {
  const before = signWorld(game, world);
  for (const seat of views.keys()) {
    const update = game.report(world, seat);
    const fault = notPlain(update, Number.isFinite);
    demand(!fault, `an update is plain data, but ${fault}`);
    demand(JSON.stringify(update) === JSON.stringify(game.report(world, seat)), "`report` gives the same twice");
  }
  demand(signWorld(game, world) === before, "`report` changes nothing");
}

function checkCopies(position: Position): void {
  const { game, world, views } = position;
  const saved = saveWorld(game, world);
  const fault = notPlain(saved, Number.isInteger);
  demand(!fault, `a saved world is plain data and integers, but ${fault}`);
  const text = JSON.stringify(saved);
  const twins = [loadWorld(game, saved), loadWorld(game, JSON.parse(text)), copyWorld(game, world)];
  const futures = twins.map((twin) => {
    const kept = saveWorld(game, twin);
    demand(JSON.stringify(kept) === text, "a loaded or copied world equals its original");
    game.resolve(twin, givenOrders(position));
    demand(
      JSON.stringify(saveWorld(game, world)) === text,
      "a loaded or copied world shares nothing with its original",
    );
    demand(JSON.stringify(kept) === text && JSON.stringify(saved) === text, "a save shares nothing with a world");
    return JSON.stringify([signWorld(game, twin), views.map((_, seat) => game.report(twin, seat))]);
  });
  demand(new Set(futures).size === 1, "loaded and copied worlds play on alike");
}

function checkValidation(position: Position): void {
  const { game, world, views, orders, draw } = position;
  for (const seat of game.toAct(world)) {
    const before = fingerprint(views[seat]);
    for (const rubbish of RUBBISH) demand(!validated(position, seat, rubbish).ok, "rubbish orders are refused");
    const text = orders[seat] ?? "null";
    const spoilt = Array.from({ length: SPOILT_ORDERS }, (_, attempt) => spoil(JSON.parse(text), draw, attempt));
    for (const odd of new Set([...ODDITIES, ...spoilt].map((value) => JSON.stringify(value)).concat(text))) {
      try {
        const checked = validated(position, seat, JSON.parse(odd));
        if (checked.ok) playOnCopy(position, only(position, seat, checked.value));
      } catch (error) {
        throw new Error(`orders are refused or can be played, but ${odd.slice(0, 300)} gave: ${error}`);
      }
    }
    demand(fingerprint(views[seat]) === before, "`validate` changes nothing");
  }
}

function checkImagine(position: Position): void {
  const { game, world, views, draw, presentFacts } = position;
  if (!game.imagine) return;
  for (const seat of game.toAct(world)) {
    const before = fingerprint(views[seat]);
    const imagined = game.imagine(views[seat], draw);
    const again = game.imagine(views[seat], draw);
    demand(signWorld(game, imagined) === signWorld(game, again), "the same view and draws give the same world");
    demand(game.toAct(imagined).includes(seat), "the seat is still to act in an imagined world");
    const view = game.absorb(undefined, JSON.parse(JSON.stringify(game.report(imagined, seat))));
    const facts = (of: unknown): unknown => fingerprint(presentFacts?.(of));
    demand(facts(view) === facts(views[seat]), "an imagined world reports the view's present facts");
    const text = position.orders[seat];
    const checked = text === null ? accept(undefined) : game.validate(view, JSON.parse(text));
    demand(checked.ok, "orders that are legal in a view are legal in a world imagined from it");
    const opened = game.choices ? views.map((_, other) => openedIn(game, imagined, other)) : [];
    game.resolve(imagined, only(position, seat, checked.value));
    demand(fingerprint(views[seat]) === before, "an imagined world shares nothing with the view");
    for (const other of game.choices && !game.outcome(imagined) ? game.toAct(imagined) : []) {
      const next = game.absorb(opened[other], JSON.parse(JSON.stringify(game.report(imagined, other))));
      const legal = game
        .choices?.(next, undefined)
        .slice(0, 1)
        .every(({ orders }) => game.validate(next, orders).ok);
      demand(legal === true, "every seat can play on in an imagined world");
    }
  }
}

function openedIn(game: AnyGame, imagined: unknown, seat: Seat): unknown {
  try {
    return game.absorb(undefined, JSON.parse(JSON.stringify(game.report(imagined, seat))));
  } catch (error) {
    throw new Error(`an imagined world's report to any seat opens a stream, but seat ${seat}'s gave: ${error}`);
  }
}

function checkChoices(position: Position): void {
  const { game, world, views, draw } = position;
  if (!game.choices) return;
  for (const seat of game.toAct(world)) {
    let soFar: unknown;
    for (let made = 0; ; made++) {
      demand(made < MAX_CHOICES, "a turn's choices come to an end");
      const choices = game.choices(views[seat], soFar);
      if (choices.length === 0) break;
      const { label, orders } = choices[draw(made, seat, "choice", choices.length)];
      demand(validated(position, seat, JSON.parse(JSON.stringify(orders))).ok, `the choice "${label}" is legal`);
      soFar = orders;
    }
  }
}

function checkEvaluate({ game, world, views }: Position): void {
  if (!game.evaluate) return;
  const before = signWorld(game, world);
  for (const seat of views.keys()) {
    const value = game.evaluate(world, seat);
    demand(isPerMille(value), `it gives an integer from 0 to 1000, not ${value}`);
  }
  demand(signWorld(game, world) === before, "`evaluate` changes nothing");
}

export function isPerMille(value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value <= 1000;
}

function validated({ game, views }: Position, seat: Seat, orders: unknown): Checked<unknown> {
  const checked = game.validate(views[seat], orders);
  demand(checked.ok || /^.+$/.test(checked.reason), "a refusal gives a reason, in one line");
  return checked;
}

function givenOrders(position: Position): unknown[] {
  return position.orders.map((text, seat) => {
    const checked = text === null ? undefined : validated(position, seat, JSON.parse(text));
    return checked?.ok ? checked.value : undefined;
  });
}

function only({ views }: Position, seat: Seat, orders: unknown): unknown[] {
  return views.map((_, at) => (at === seat ? orders : undefined));
}

/** Plays a turn on a copy, which must still be a sound world afterwards. */
function playOnCopy({ game, world, views }: Position, orders: readonly unknown[]): void {
  const copy = copyWorld(game, world);
  game.resolve(
    copy,
    views.map((_, seat) => orders[seat]),
  );
  const updates = views.map((_, seat) => game.report(copy, seat));
  const fault = notPlain(saveWorld(game, copy), Number.isInteger) ?? notPlain(updates, Number.isFinite);
  demand(!fault, `a turn leaves plain data and integers, but ${fault}`);
}
