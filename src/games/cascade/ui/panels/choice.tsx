/** One row of a form: a label and a list to choose from. */
import type { ComponentChildren, JSX } from "preact";

interface ChoiceProps {
  readonly label: string;
  /** Nothing where the things in hand differ. */
  readonly value: string | undefined;
  readonly options: readonly (readonly [value: string, text: string, disabled?: boolean])[];
  /** Small controls that go after the list. */
  readonly children?: ComponentChildren;
  onChoose(value: string): void;
}

const MIXED = "mixed";

export function Choice({ label, value = MIXED, options, children, onChoose }: ChoiceProps): JSX.Element {
  return (
    <div class="choice">
      <span>{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => {
          const chosen = currentTarget.value;
          // A choice that is refused renders nothing, and must not stay in the list.
          currentTarget.value = value;
          onChoose(chosen);
        }}
      >
        {value === MIXED && (
          <option value={MIXED} disabled>
            Mixed
          </option>
        )}
        {options.map(([each, text, disabled]) => (
          <option key={each} value={each} disabled={disabled}>
            {text}
          </option>
        ))}
      </select>
      {children}
    </div>
  );
}

/** The value that all of them have, if they have one. */
export function shared<Value>(values: readonly Value[]): Value | undefined {
  const first = JSON.stringify(values[0]);
  return values.every((value) => JSON.stringify(value) === first) ? values[0] : undefined;
}

/** Options for the whole numbers from `first` to `last`. */
export function numbers(first: number, last: number, step: number, text: (n: number) => string): [string, string][] {
  const length = Math.max(0, Math.floor((last - first) / step) + 1);
  return Array.from({ length }, (_, n) => [`${first + n * step}`, text(first + n * step)]);
}
