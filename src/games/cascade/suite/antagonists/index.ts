/** Cascade's Antagonists. One line here makes a trick a row of the gauntlet, an agent, and a switch of the quarry. */
import type { Antagonist } from "../../../../lab/suite/antagonist.ts";
import type { Quarry } from "../../../../lab/suite/quarry.ts";
import type { Setup } from "../../maps/index.ts";
import type { Orders } from "../../model/orders.ts";
import type { Update } from "../../view/update.ts";
import { gravedigger } from "./gravedigger.ts";
import { hammer } from "./hammer.ts";
import { kite } from "./kite.ts";
import { makeTrickster, type Trick } from "./trick.ts";

type Row = Antagonist<Setup, Update, Orders>;

const ROWS: readonly (readonly [Trick, Omit<Row, "agent" | "plain">])[] = [
  [
    gravedigger,
    { trick: "takes the last retreat tile", answer: "retreatDegree", tripwire: ["trappedLosses", "trappedKills"] },
  ],
  [kite, { trick: "screens with units that withdraw forever", answer: "recogniseKites", tripwire: "tilesPerAttack" }],
  [hammer, { trick: "throws everything at one point", answer: "reserve", tripwire: ["mobileForce", "lulls"] }],
];

export const antagonists: Readonly<Record<string, Row>> = Object.fromEntries(
  ROWS.map(([trick, row]) => [trick.name, { ...row, agent: makeTrickster(trick.name, [trick], 1), plain: "doctrine" }]),
);

/** With every switch off it plays exactly as `doctrine` does. */
export const quarry: Quarry<Update, Orders> = {
  agent: makeTrickster(
    "trickster",
    ROWS.map(([trick]) => trick),
    0,
  ),
};
