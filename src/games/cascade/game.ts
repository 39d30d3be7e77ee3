/** Cascade on the seat contract. */
import type { Game } from "../../core/game.ts";
import { theatreOf } from "./maps/index.ts";
import { parseSetup, type Setup } from "./maps/setup.ts";
import type { Orders } from "./model/orders.ts";
import { evaluate } from "./rules/evaluate.ts";
import { imagine } from "./rules/imagine.ts";
import { load, save } from "./rules/save.ts";
import { startWorld } from "./rules/start.ts";
import { resolve } from "./rules/turn.ts";
import { copy, type World } from "./rules/world.ts";
import { choices } from "./view/choices.ts";
import { absorb, describe, type Update } from "./view/update.ts";
import { validate } from "./view/validate.ts";
import type { View } from "./view/view.ts";

export const cascade: Game<Setup, World, Update, View, Orders> = {
  name: "cascade",
  rulesVersion: 1,
  parseSetup,
  seating: ({ sides }) => sides.map((side) => ({ side })),
  start: (setup, dice) => startWorld(theatreOf(setup), dice),
  toAct: ({ staffs, out }) => [...staffs.keys()].filter((seat) => !out.includes(seat)),
  validate,
  resolve,
  report: ({ staffs }, seat) => describe(staffs[seat].view, staffs[seat].news),
  absorb,
  outcome: (world) => world.outcome ?? undefined,
  save,
  load,
  copy,
  imagine,
  choices,
  evaluate,
};
