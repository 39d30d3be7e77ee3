/** Cascade's tripwires. A limit is set before an agent is tuned against it, and is not moved to let one pass. */
import { lulls, mobileForce } from "./mass.ts";
import { trappedKills, trappedLosses } from "./retreat.ts";
import { tilesPerAttack } from "./screens.ts";

export const tripwires = { trappedLosses, trappedKills, tilesPerAttack, mobileForce, lulls };
