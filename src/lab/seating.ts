/** A new match with an agent in every seat. Matches, drills and the audit all start so, and then `drive` it. */
import type { AnyAgentKind } from "../core/agent.ts";
import type { AnyGame } from "../core/game.ts";
import { type Listener, Match, type Step } from "../core/match.ts";
import { AgentPlayer, type Briefing, type Player } from "../core/player.ts";
import type { Occupant, RecordedDrill } from "../core/record/format.ts";
import { Recorder } from "../core/record/recorder.ts";
import type { Secrets } from "../core/secrets.ts";

export type Connect = (kind: AnyAgentKind, briefing: Briefing) => Player;

export interface Cast {
  /** As `parseSetup` returned it. */
  readonly setup: unknown;
  readonly secrets: Secrets;
  /** By seat. */
  readonly kinds: readonly AnyAgentKind[];
}

export interface Seated {
  readonly match: Match;
  readonly opening: Step;
  readonly players: readonly Player[];
  /** Call it before the first turn. */
  startRecord(drill?: RecordedDrill): Recorder;
}

export const connectHere: Connect = (kind, briefing) => new AgentPlayer(kind, briefing);

export function seatAgents(
  game: AnyGame,
  { setup, secrets, kinds }: Cast,
  { listener, connect = connectHere }: { readonly listener?: Listener; readonly connect?: Connect } = {},
): Seated {
  const { match, opening } = Match.start(game, setup, secrets.dice, listener);
  const players = kinds.map((kind, seat) =>
    connect(kind, { seat, salt: secrets.seats[seat], stream: [opening.updates[seat]] }),
  );
  const startRecord = (drill?: RecordedDrill): Recorder =>
    Recorder.start(match, players, { setup, secrets, seats: kinds.map(occupant), opening, drill });
  return { match, opening, players, startRecord };
}

function occupant({ name, version, parameters, budget }: AnyAgentKind): Occupant {
  return { kind: "agent", name, version, parameters, budget };
}
