/** The digest's lines for what became of a unit's orders, and what it did unasked. */
import type { OpportunityCause, Reflex } from "../../model/duty.ts";
import type { Event, Setback } from "../../view/events.ts";
import type { Entry, Line } from "./entry.ts";
import type { Teller } from "./teller.ts";

export type Conduct = Extract<
  Event,
  { type: "failed" | "diverted" | "waited" | "reflex" | "opportunity" | "finished" | "fires" | "cutOff" }
>;

/** For one unit, and for several. */
export const SETBACKS: Readonly<Record<Setback, readonly [string, string]>> = {
  contact: ["it ran into the enemy", "on running into the enemy"],
  "no room": ["a full stack was in its way", "behind full stacks"],
  "no route": ["there is no way through", "with no way through"],
  "target lost": ["its target was no longer in sight", "with their targets out of sight"],
  "out of reach": ["its target was out of reach", "with their targets out of reach"],
  "out of range": ["its target was out of range", "with their targets out of range"],
  broken: ["it broke and fell back", "when they broke and fell back"],
  "no escort": ["it will not go so near the enemy without an escort", "for want of an escort"],
  "danger close": ["friends were too near its aim", "with friends too near their aim"],
};
const REFLEXES: Readonly<Record<Reflex, string>> = {
  withdraw: "withdrew from bad odds",
  "take cover": "took cover",
  regroup: "turned to regroup",
};
const CHANCES: Readonly<Record<OpportunityCause, string>> = {
  "open city": "an open city",
  "valuable target": "a valuable target",
  "overwhelming odds": "an easy target",
};
const TAKINGS = { halted: "halted for", taken: "went for", left: "passed up" };
const FIRES = {
  called: ["called for fire", ""],
  withheld: ["withheld fire", ", with friends too near"],
  checked: ["checked fire", ", as friends came too near"],
};

export function conductLine(teller: Teller, event: Conduct): Line | undefined {
  const tile = event.type === "fires" ? event.aim : event.tile;
  const place = teller.place(tile);
  const say = (heading: Entry["heading"], tone: Entry["tone"], alone: string, together: string): Line =>
    teller.say(heading, tone, `${teller.unit(event.unit)} ${alone}`, tile, {
      things: "units",
      lead: (units) => `${units} ${together}`,
      item: teller.item(event.unit),
    });
  switch (event.type) {
    case "failed": {
      const [one, several] = SETBACKS[event.setback];
      return say("Orders not carried out", "warn", `stopped at ${place}: ${one}`, `stopped ${several}`);
    }
    case "diverted":
      return say(
        "Orders not carried out",
        "plain",
        "took its alternative, as its condition held",
        "took their alternatives",
      );
    case "waited":
      return say("Orders not carried out", "plain", "waited for friends to clear the way", "waited for friends");
    case "cutOff":
      return say("Supply", "bad", `is cut off at ${place}`, "are cut off");
    case "reflex":
      return say("Other moves", "plain", `${REFLEXES[event.reflex]} at ${place}`, REFLEXES[event.reflex]);
    case "opportunity": {
      const [taking, tone] = [TAKINGS[event.result], event.result === "halted" ? "warn" : "plain"] as const;
      return say("Other moves", tone, `${taking} ${CHANCES[event.cause]} at ${place}`, `${taking} Opportunities`);
    }
    case "finished":
      return say("Other moves", "plain", `finished its orders at ${place}`, "finished their orders");
    case "fires": {
      // A mission that opened is told by its salvo.
      if (event.what === "opened") return undefined;
      const heading = event.what === "called" ? "Other moves" : "Orders not carried out";
      const [deed, why] = FIRES[event.what];
      return say(heading, "warn", `${deed} on ${place}${why}`, deed + why);
    }
  }
}
