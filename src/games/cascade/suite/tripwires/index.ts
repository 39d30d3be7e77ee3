/** Cascade's tripwires. A limit is set before an agent is tuned against it, and is not moved to let one pass. */
import { freeAdvances, surprises } from "./advances.ts";
import { conditionalOrders, stanceFallbacks } from "./brittle.ts";
import { plansUnderFlood } from "./contacts.ts";
import { darkRegions, fearedEstimates } from "./estimates.ts";
import { attendedHalts, lateFormations, marchHalts } from "./halts.ts";
import { lulls, mobileForce } from "./mass.ts";
import { oddsStep } from "./odds.ts";
import { trappedKills, trappedLosses } from "./retreat.ts";
import { cheapestRoute } from "./routes.ts";
import { tilesPerAttack } from "./screens.ts";
import { thinShelling } from "./shelling.ts";
import { valueHit } from "./targets.ts";

export const tripwires = {
  trappedLosses,
  trappedKills,
  tilesPerAttack,
  mobileForce,
  lulls,
  fearedEstimates,
  darkRegions,
  marchHalts,
  attendedHalts,
  lateFormations,
  valueHit,
  oddsStep,
  stanceFallbacks,
  conditionalOrders,
  plansUnderFlood,
  freeAdvances,
  cheapestRoute,
  surprises,
  thinShelling,
};
