/** One seat of the setup form: who sits in it, with what persona, and on which team. */
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { SeatMark } from "../../../ui/seats.tsx";
import { RULES } from "../model/table.ts";
import type { Chair } from "./lineup.ts";
import { OPPONENTS, PERSONA_LINES, SCRIPT_LINES, TIER_LINES } from "./opponents.ts";
import { capitalise } from "./words.ts";

export const TEAMS = Array.from({ length: RULES.seats.most }, (_, team) => team);

interface ChairProps {
  readonly seat: number;
  readonly chair: Chair;
  onChange(chair: Chair): void;
  readonly onRemove: (() => void) | undefined;
}

export function ChairRow({ seat, chair, onChange, onRemove }: ChairProps): JSX.Element {
  const sitter = OPPONENTS.find(({ name }) => name === chair.agent);
  /** A script has no persona. */
  const choose = (base: string, persona: string | undefined): void => {
    const chosen = OPPONENTS.find((offer) => offer.base === base && offer.persona === persona);
    onChange({ ...chair, agent: chosen?.name ?? base });
  };
  return (
    <div class="chair">
      <SeatMark seat={seat} size={16} />
      {sitter ? (
        <div class="chair-agent">
          <select
            aria-label={`Agent for seat ${seat + 1}`}
            value={sitter.base}
            onChange={({ currentTarget }) => choose(currentTarget.value, sitter.persona)}
          >
            <optgroup label="Tiers, lowest first">{optionsOf(TIER_LINES)}</optgroup>
            <optgroup label="Scripts">{optionsOf(SCRIPT_LINES)}</optgroup>
          </select>
          {sitter.base in TIER_LINES && (
            <select
              aria-label={`Persona for seat ${seat + 1}`}
              value={sitter.persona ?? ""}
              onChange={({ currentTarget }) => choose(sitter.base, currentTarget.value || undefined)}
            >
              <option value="">Balanced</option>
              {optionsOf(PERSONA_LINES)}
            </select>
          )}
        </div>
      ) : (
        <b>You</b>
      )}
      <select
        aria-label={`Team of seat ${seat + 1}`}
        value={chair.team}
        onChange={({ currentTarget }) => onChange({ ...chair, team: Number(currentTarget.value) })}
      >
        {TEAMS.map((team) => (
          <option key={team} value={team}>
            Team {team + 1}
          </option>
        ))}
      </select>
      {onRemove && (
        <button type="button" class="quiet" aria-label={`Remove seat ${seat + 1}`} onClick={onRemove}>
          <X size={15} />
        </button>
      )}
      {sitter && <span class="note">{{ ...TIER_LINES, ...SCRIPT_LINES }[sitter.base]}</span>}
      {sitter?.persona && <span class="note">{PERSONA_LINES[sitter.persona]}</span>}
    </div>
  );
}

function optionsOf(lines: Readonly<Record<string, string>>): JSX.Element[] {
  return Object.entries(lines).map(([name, line]) => (
    <option key={name} value={name} title={line}>
      {capitalise(name)}
    </option>
  ));
}
