/** Edits Sanctions. Each can be left to whatever lies beneath: a group's, or the Posture's defaults. */
import type { JSX } from "preact";
import { FAVOURABLE_ODDS, PACES, RISKS, type Sanctions, SEIZURES } from "../../model/duty.ts";
import { capitalise, percent } from "../words.ts";
import { Choice, shared } from "./choice.tsx";

type Given = Partial<Sanctions>;
export type Sanction = "engagement" | "risk" | "seize" | "pace" | "fires";

interface SanctionsProps {
  readonly shown: readonly Sanction[];
  /** For each thing in hand: the Sanctions that it was given, and those that it would have without them. */
  readonly subjects: readonly { readonly given: Given | undefined; readonly beneath: Sanctions }[];
  /** `revise` turns one subject's Sanctions into its new ones, or into none. */
  onChange(revise: (given: Given | undefined) => Given | undefined): void;
}

const LABELS: Readonly<Record<Sanction, string>> = {
  engagement: "Engagement",
  risk: "Risk",
  seize: "Seize",
  pace: "Pace",
  fires: "Rockets",
};

const SETTINGS: Readonly<Record<Sanction, readonly (readonly [text: string, setting: Given])[]>> = {
  engagement: [
    ["Never", { engagement: "never" }],
    ["Defend", { engagement: "defend" }],
    ...FAVOURABLE_ODDS.map((odds) => [`Favourable ${percent(odds)}`, { engagement: "favourable", odds }] as const),
    ["Always", { engagement: "always" }],
  ],
  risk: RISKS.map((risk) => [capitalise(risk), { risk }]),
  seize: SEIZURES.map((seize) => [capitalise(seize), { seize }]),
  pace: PACES.map((pace) => [capitalise(pace), { pace }]),
  fires: [
    ["Ask first", { fires: "ask" }],
    ["Always approved", { fires: "approved" }],
  ],
};

export function SanctionsEditor({ shown, subjects, onChange }: SanctionsProps): JSX.Element {
  const row = (sanction: Sanction): JSX.Element => {
    const settings = SETTINGS[sanction];
    const textOf = (sanctions: Sanctions): string | undefined =>
      settings.find(([, setting]) =>
        Object.entries(setting).every(([key, value]) => sanctions[key as keyof Given] === value),
      )?.[0];
    const usual = shared(subjects.map(({ beneath }) => textOf(beneath)));
    const choose = (value: string): void =>
      onChange((given = {}) => {
        const kept = Object.entries(given).filter(([key]) => settings.every(([, setting]) => !(key in setting)));
        const revised = { ...Object.fromEntries(kept), ...settings.find(([text]) => text === value)?.[1] };
        return Object.keys(revised).length > 0 ? revised : undefined;
      });
    return (
      <Choice
        key={sanction}
        label={LABELS[sanction]}
        value={shared(
          subjects.map(({ given, beneath }) => (given?.[sanction] ? textOf({ ...beneath, ...given }) : "")),
        )}
        options={[["", usual ? `Usual: ${usual}` : "Usual"], ...settings.map(([text]) => [text, text] as const)]}
        onChoose={choose}
      />
    );
  };
  return <>{shown.map(row)}</>;
}
