/** Cascade's tripwires. A limit is set before an agent is tuned against it, and is not moved to let one pass. */
import { freeAdvances, surprises } from "./advances.ts";
import { conditionalOrders, stanceFallbacks } from "./brittle.ts";
import { earlyConcessions } from "./concessions.ts";
import { plansUnderFlood } from "./contacts.ts";
import { heedsEbb } from "./ebb.ts";
import { darkRegions, fearedEstimates } from "./estimates.ts";
import { weakestFront } from "./fronts.ts";
import { attendedHalts, lateFormations, marchHalts } from "./halts.ts";
import { greatWorksLost, lateExpansions, leviesInLead } from "./horizon.ts";
import { lulls, mobileForce } from "./mass.ts";
import { oddsStep } from "./odds.ts";
import { capturesLost, clericalLosses, industryFalls } from "./rear.ts";
import { trappedKills, trappedLosses } from "./retreat.ts";
import { cheapestRoute } from "./routes.ts";
import { tilesPerAttack } from "./screens.ts";
import { thinShelling } from "./shelling.ts";
import { valueHit } from "./targets.ts";
import { alarmToBreak, vigilsBroken } from "./vigils.ts";
import { reserveDrawn, warrantsClaimed } from "./warrants.ts";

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
  weakestFront,
  clericalLosses,
  industryFalls,
  capturesLost,
  vigilsBroken,
  alarmToBreak,
  warrantsClaimed,
  reserveDrawn,
  greatWorksLost,
  leviesInLead,
  lateExpansions,
  earlyConcessions,
  heedsEbb,
};
