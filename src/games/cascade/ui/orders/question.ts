/** Places that a panel asks for, to be picked on the map, and the Postures that are made from them. */
import { accept, type Checked, refuse } from "../../../../core/game.ts";
import type { Posture } from "../../model/duty.ts";
import type { Tile } from "../../model/grid.ts";
import type { Orders } from "../../model/orders.ts";
import type { View } from "../../view/view.ts";
import { ownStack } from "./selection.ts";

export interface Question {
  /** Tells the control that asked it. */
  readonly topic: string;
  readonly prompt: string;
  /** The orders that a tile makes, or what to ask next. It changes nothing, so the hover preview asks too. */
  answer(tile: Tile): Checked<Orders> | Question;
  /** Run once its orders are in the draft. */
  done?(): void;
}

/** Every way to give a Posture. Those that end in "…" ask for places. */
export const POSTURE_CHOICES = {
  march: "March to…",
  line: "Screen a line…",
  area: "Screen an area…",
  survey: "Survey anywhere",
  around: "Survey around…",
  city: "Garrison a city…",
  garrison: "Garrison where needed",
  escort: "Escort a unit…",
  reserve: "Reserve at…",
} as const;
export type PostureChoice = keyof typeof POSTURE_CHOICES;

const USUAL_RADIUS = 5;

export function choiceOf(posture: Posture): PostureChoice {
  if (posture.is === "screen") return posture.area ? "area" : "line";
  if (posture.is === "survey" && posture.around) return "around";
  return posture.is === "garrison" && posture.city !== undefined ? "city" : posture.is;
}

export function radiusOf(posture: Posture | undefined): number | undefined {
  if (posture?.is === "survey") return posture.around?.radius;
  return posture?.is === "reserve" ? posture.radius : undefined;
}

/** The orders for a choice, or the question that leads to them. A radius or follow-on is kept from `before`. */
export function askPosture(
  view: View,
  topic: string,
  choice: PostureChoice,
  before: Posture | undefined,
  write: (posture: Posture) => Orders,
): Checked<Orders> | Question {
  const give = (posture: Posture): Checked<Orders> => accept(write(posture));
  const ask = (prompt: string, answer: Question["answer"]): Question => ({ topic, prompt, answer });
  const radius = radiusOf(before) ?? USUAL_RADIUS;
  switch (choice) {
    case "survey":
    case "garrison":
      return give({ is: choice });
    case "march":
      return ask("Pick the tile to march to.", (to) =>
        give({ ...(before?.is === "march" && before), is: "march", to }),
      );
    case "line":
      return ask("Pick one end of the line.", (from) =>
        ask("Pick the other end.", (to) => give({ is: "screen", from, to })),
      );
    case "area":
      return ask("Pick one corner of the area.", (from) =>
        ask("Pick the opposite corner.", (to) => give({ is: "screen", from, to, area: true })),
      );
    case "around":
      return ask("Pick the middle of the ground to survey.", (tile) =>
        give({ is: "survey", around: { tile, radius } }),
      );
    case "city":
      return ask("Pick the city to garrison.", (city) =>
        view.board.cities.has(city) ? give({ is: "garrison", city }) : refuse("Pick a city."),
      );
    case "escort":
      return ask("Pick the unit to escort.", (tile) => {
        const ward = ownStack(view, tile).at(-1);
        return ward ? give({ is: "escort", unit: ward.id }) : refuse("Pick one of your own units.");
      });
    case "reserve":
      return ask("Pick the tile to wait at.", (at) => give({ is: "reserve", at, radius }));
  }
}
