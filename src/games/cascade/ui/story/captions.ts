/** The word or two that floats over the map when something happens that is not a march or a fight. */
import type { Tile } from "../../model/grid.ts";
import type { Event } from "../../view/events.ts";

export interface Caption {
  readonly tile: Tile;
  readonly text: string;
  readonly flourish?: "ripple" | "smoke";
}

const FATES = {
  losses: "Destroyed",
  "no retreat": "No retreat!",
  surrendered: "Surrendered",
  overrun: "Overrun!",
  disbanded: "Disbanded",
};
const COMPLETIONS = {
  industry: "Industry +1",
  expansion: "Expanded",
  greatWork: "Great Work",
  integration: "Integrated",
};
const FIRES = { called: "Call for fire", opened: "Fire!", withheld: "Fire withheld", checked: "Check fire!" };
const REFLEXES = { withdraw: "Withdrawing", "take cover": "Taking cover", regroup: "Regrouping" };

export function captionsOf(event: Event): Caption[] {
  switch (event.type) {
    case "destroyed":
      return [{ tile: event.tile, text: FATES[event.fate] }];
    case "captured":
      return [{ tile: event.city, text: "Captured", flourish: "ripple" }];
    case "revolted":
      return [{ tile: event.city, text: "Revolt!", flourish: "smoke" }];
    case "razed":
      return [{ tile: event.city, text: "Razed", flourish: "smoke" }];
    case "completed":
      return [{ tile: event.city, text: COMPLETIONS[event.what] }];
    case "tally":
      return event.lit.map((tile) => ({ tile, text: "Tally", flourish: "ripple" }));
    case "warrant":
      return [{ tile: event.site, text: "Warrant earned", flourish: "ripple" }];
    case "cutOff":
      return [{ tile: event.tile, text: "Cut off" }];
    case "fires":
      return [{ tile: event.aim, text: FIRES[event.what] }];
    case "reflex":
      return [{ tile: event.tile, text: REFLEXES[event.reflex] }];
    case "opportunity":
      return [{ tile: event.tile, text: "Opportunity" }];
    default:
      return [];
  }
}
