/** Where the player is. It lives in the address's hash, so a reload or a static host finds the same place. */
import { signal } from "@preact/signals";
import { type GameName, isGame } from "./catalogue.ts";

export type Route =
  | { readonly to: "home" }
  | { readonly to: "saves" }
  | { readonly to: "setup" | "drills"; readonly game: GameName }
  | { readonly to: "game"; readonly id: string }
  | { readonly to: "replay"; readonly id: string; readonly turn: number; readonly place?: number };

export const route = signal(parseRoute(location.hash));

addEventListener("hashchange", () => {
  route.value = parseRoute(location.hash);
});

function parseRoute(hash: string): Route {
  const [, page, name = "", part, turn, place] = hash.split("/");
  if (page === "saves") return { to: "saves" };
  if (page === "new" && isGame(name)) return { to: "setup", game: name };
  if (page === "drills" && isGame(name)) return { to: "drills", game: name };
  if (page !== "game") return { to: "home" };
  if (part !== "replay") return { to: "game", id: name };
  return { to: "replay", id: name, turn: parseCount(turn) ?? 0, place: parseCount(place) };
}

export function href(target: Route): string {
  switch (target.to) {
    case "home":
      return "#/";
    case "saves":
      return "#/saves";
    case "setup":
      return `#/new/${target.game}`;
    case "drills":
      return `#/drills/${target.game}`;
    case "game":
      return `#/game/${target.id}`;
    case "replay":
      return `#/game/${target.id}/replay/${target.turn}${target.place === undefined ? "" : `/${target.place}`}`;
  }
}

export function go(target: Route): void {
  history.pushState(null, "", href(target));
  route.value = target;
}

/** Moves within a game without leaving a step for the Back button, unless the player has just left for another screen. */
export function shift(target: Route): void {
  if (parseRoute(location.hash).to !== route.value.to) return;
  history.replaceState(null, "", href(target));
  route.value = target;
}

function parseCount(text = ""): number | undefined {
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}
