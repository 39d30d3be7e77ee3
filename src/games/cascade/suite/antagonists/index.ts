/** Cascade's Antagonists. One line here makes a trick a row of the gauntlet, an agent, and a switch of the quarry. */
import type { Antagonist } from "../../../../lab/suite/antagonist.ts";
import type { Quarry } from "../../../../lab/suite/quarry.ts";
import type { Setup } from "../../maps/index.ts";
import type { Orders } from "../../model/orders.ts";
import type { Update } from "../../view/update.ts";
import { rivalWorks, threeCornered } from "../grounds.ts";
import { ambusher, studyMarches } from "./ambusher.ts";
import { bellringer } from "./bellringer.ts";
import { blindfold } from "./blindfold.ts";
import { clerk } from "./clerk.ts";
import { decoy } from "./decoy.ts";
import { ferryman } from "./ferryman.ts";
import { flanker } from "./flanker.ts";
import { flood } from "./flood.ts";
import { gravedigger } from "./gravedigger.ts";
import { hammer } from "./hammer.ts";
import { herring } from "./herring.ts";
import { hostage } from "./hostage.ts";
import { kingmaker } from "./kingmaker.ts";
import { kite } from "./kite.ts";
import { phalanx } from "./phalanx.ts";
import { ratchet } from "./ratchet.ts";
import { scarecrow } from "./scarecrow.ts";
import { squatter } from "./squatter.ts";
import { steerer } from "./steerer.ts";
import { studyOdds, threshold } from "./threshold.ts";
import { makeTrickster, type Trick } from "./trick.ts";

type Row = Antagonist<Setup, Update, Orders>;

const ROWS: readonly (readonly [Trick, Omit<Row, "agent" | "plain">])[] = [
  [
    gravedigger,
    { trick: "takes the last retreat tile", answer: "retreatDegree", tripwire: ["trappedLosses", "trappedKills"] },
  ],
  [kite, { trick: "screens with units that withdraw forever", answer: "recogniseKites", tripwire: "tilesPerAttack" }],
  [hammer, { trick: "throws everything at one point", answer: "reserve", tripwire: ["mobileForce", "lulls"] }],
  [
    blindfold,
    {
      trick: "holds a Scout just off its screens",
      rule: "nobody is more than Prudent about a Scout",
      tripwire: ["fearedEstimates", "darkRegions"],
    },
  ],
  [
    scarecrow,
    {
      trick: "parks weak units beside columns",
      rule: "an Opportunity halts only an attended unit, once in 5 turns",
      tripwire: ["marchHalts", "attendedHalts", "lateFormations"],
    },
  ],
  [decoy, { trick: "feeds cheap targets beside valuable ones", rule: "targets go by worth", tripwire: "valueHit" }],
  [
    threshold,
    {
      trick: "offers odds just either side of those it has learned",
      answer: "mixing",
      tripwire: "oddsStep",
      study: studyOdds,
    },
  ],
  [
    squatter,
    {
      trick: "drops fast units on fords first",
      answer: "conditions",
      tripwire: ["stanceFallbacks", "conditionalOrders"],
    },
  ],
  [flood, { trick: "makes many cheap contacts", answer: "targetValue", tripwire: "plansUnderFlood" }],
  [phalanx, { trick: "advances in full stacks", answer: "stackLiability", tripwire: "freeAdvances" }],
  [
    ambusher,
    {
      trick: "digs in on the cheapest route to a Tally",
      answer: "variedRoutes",
      tripwire: "cheapestRoute",
      study: studyMarches,
    },
  ],
  [flanker, { trick: "marches an army through the fog", answer: "belief", tripwire: "surprises" }],
  [steerer, { trick: "bleeds one front to starve another", answer: "reserve", tripwire: "weakestFront" }],
  [clerk, { trick: "hunts Cadre and Depots", answer: "rearSecurity", tripwire: "clericalLosses" }],
  [ratchet, { trick: "raids rear cities and leaves", answer: "rearSecurity", tripwire: "industryFalls" }],
  [ferryman, { trick: "gives up cities and retakes them", answer: "cityPricing", tripwire: "capturesLost" }],
  [
    bellringer,
    { trick: "waits for the Alarm, then strikes", answer: "underAlarm", tripwire: ["vigilsBroken", "alarmToBreak"] },
  ],
  [
    herring,
    {
      trick: "feints at Landmarks and Warrants",
      answer: "sideObjectives",
      tripwire: ["warrantsClaimed", "reserveDrawn"],
    },
  ],
  [
    hostage,
    { trick: "raids a Great Work near completion", answer: "greatWork", tripwire: "greatWorksLost", setup: rivalWorks },
  ],
  [
    kingmaker,
    {
      trick: "beats down the runner-up to force a Verdict",
      answer: "abstention",
      tripwire: "earlyConcessions",
      setup: threeCornered,
    },
  ],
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
