/** Edits a Posture, for units, a Formation or a Posting. Its places are picked on the map. */
import { Crosshair } from "lucide-preact";
import type { JSX } from "preact";
import type { Posture } from "../../model/duty.ts";
import type { Orders } from "../../model/orders.ts";
import { RULES } from "../../model/table.ts";
import type { Desk } from "../orders/desk.ts";
import { askPosture, choiceOf, POSTURE_CHOICES, type PostureChoice, radiusOf } from "../orders/question.ts";
import { count } from "../words.ts";
import { Choice, numbers } from "./choice.tsx";

interface PostureProps {
  readonly desk: Desk;
  readonly label: string;
  /** Null for none, and nothing where the units in hand differ. */
  readonly posture: Posture | null | undefined;
  /** What having none means. */
  readonly none: string;
  /** Whether only the Postures that last may be chosen. */
  readonly lasting?: boolean;
  write(posture: Posture | undefined): Orders;
}

const CHOICES = Object.keys(POSTURE_CHOICES) as PostureChoice[];

export function PostureEditor({ desk, label, posture, none, lasting, write }: PostureProps): JSX.Element {
  const current = posture ? choiceOf(posture) : posture === null ? "" : undefined;
  const asked = CHOICES.find((choice) => desk.question.value?.topic === `${label} ${choice}`);
  const choose = (value: string): void => {
    const choice = CHOICES.find((each) => each === value);
    if (choice) desk.reply(askPosture(desk.view.value, `${label} ${choice}`, choice, posture ?? undefined, write));
    else desk.give(write(undefined));
  };
  const resize = (radius: number): void => {
    if (posture?.is === "reserve") desk.give(write({ ...posture, radius }));
    if (posture?.is === "survey" && posture.around)
      desk.give(write({ ...posture, around: { ...posture.around, radius } }));
  };
  const offered = CHOICES.filter((choice) => !lasting || choice !== "march");
  const radius = radiusOf(posture ?? undefined);
  return (
    <>
      <Choice
        label={label}
        value={asked ?? current}
        options={[["", none], ...offered.map((choice) => [choice, POSTURE_CHOICES[choice]] as const)]}
        onChoose={choose}
      >
        {current && POSTURE_CHOICES[current].endsWith("…") && (
          <button
            type="button"
            aria-label={`${label}: pick again`}
            title="Pick again on the map"
            aria-pressed={asked === current}
            onClick={() => choose(current)}
          >
            <Crosshair size={14} />
          </button>
        )}
      </Choice>
      {radius !== undefined && (
        <Choice
          label="Radius"
          value={`${radius}`}
          options={numbers(1, RULES.command.most.radius, 1, (tiles) => count(tiles, "tile"))}
          onChoose={(value) => resize(Number(value))}
        />
      )}
      {posture?.is === "march" && (
        <PostureEditor
          desk={desk}
          label="Follow-on"
          posture={posture.followOn ?? null}
          none="None"
          lasting
          write={(next) =>
            write({ is: "march", to: posture.to, ...(next && next.is !== "march" && { followOn: next }) })
          }
        />
      )}
    </>
  );
}
