/** One Posting: its front, how it stands against its Requisition, and what its units do there. */
import { Crosshair } from "lucide-preact";
import type { JSX } from "preact";
import { accept } from "../../../../core/game.ts";
import { DEFAULT_SANCTIONS, type Posting, type PostingOrders } from "../../model/duty.ts";
import { RULES, UNITS, type UnitKind } from "../../model/table.ts";
import { type Muster, musters, shortfall } from "../../view/requisitions.ts";
import { describePosture } from "../duty-words.ts";
import type { Desk } from "../orders/desk.ts";
import { canBuild, feeders, freeCities } from "../orders/fronts.ts";
import { revisePosting } from "../orders/groups.ts";
import { count, placeName } from "../words.ts";
import { Choice } from "./choice.tsx";
import { GroupFrame } from "./groups.tsx";
import { PostureEditor } from "./posture.tsx";
import { SanctionsEditor } from "./sanctions.tsx";
import { UnitSymbol } from "./symbol.tsx";

interface PostingProps {
  readonly desk: Desk;
  readonly posting: Posting;
}

const WEIGHTS = [1, 2, 3, 5, 10];

export function PostingPanel({ desk, posting }: PostingProps): JSX.Element {
  const view = desk.foreseen.value;
  const { id, name, at, weight, posture, sanctions, advance } = posting;
  const revise = (changes: Partial<PostingOrders>): boolean => desk.give(revisePosting(posting, changes));
  const others = view.plans.postings.reduce((sum, other) => sum + other.weight, -weight);
  const share = (each: number): string => `${each}: ${Math.round((100 * each) / (each + others))}% of the output`;
  const move = (): boolean =>
    desk.reply({
      topic: "move front",
      prompt: "Pick the new front.",
      answer: (tile) => accept(revisePosting(posting, { at: tile })),
    });
  return (
    <GroupFrame desk={desk} group={{ is: "posting", id }} name={name} onRename={(renamed) => revise({ name: renamed })}>
      <p class="order-words" role="status">
        Its units march to {placeName(view, at)} and{" "}
        {posture ? describePosture(view, posture) : "fight for the ground around it"}.
        {advance && " Once that is won, the front moves on to the next city."}
      </p>
      <Requisition desk={desk} posting={posting} />
      <div class="form">
        <div class="choice">
          <span>Front</span>
          <button
            type="button"
            title="Move the front"
            aria-pressed={desk.question.value?.topic === "move front"}
            onClick={move}
          >
            <Crosshair size={14} /> {placeName(view, at)}
          </button>
          <label>
            <input type="checkbox" checked={!!advance} onChange={() => revise({ advance: !advance })} /> Advance
          </label>
        </div>
        <Choice
          label="Weight"
          value={`${weight}`}
          options={[...new Set([...WEIGHTS, weight])].sort((a, b) => a - b).map((each) => [`${each}`, share(each)])}
          onChoose={(value) => revise({ weight: Number(value) })}
        />
        <PostureEditor
          desk={desk}
          label="Posture"
          posture={posture ?? null}
          none="Reserve at the front"
          lasting
          write={(next) => revisePosting(posting, { posture: next?.is === "march" ? undefined : next })}
        />
        <SanctionsEditor
          shown={["engagement", "risk", "seize", "fires"]}
          subjects={[{ given: sanctions, beneath: DEFAULT_SANCTIONS[posture?.is ?? "reserve"] }]}
          onChange={(change) => revise({ sanctions: change(sanctions) })}
        />
      </div>
    </GroupFrame>
  );
}

function Requisition({ desk, posting }: PostingProps): JSX.Element {
  const view = desk.foreseen.value;
  const lines: Muster[] = Object.values(musters(view).get(posting.id) ?? {});
  const listed = lines.filter((line) => line.target + line.present + line.inTransit + line.inProduction > 0);
  const want = (kind: UnitKind, target: number): void => {
    desk.give(revisePosting(posting, { requisition: { ...posting.requisition, [kind]: target } }));
  };
  const enter = ({ kind, target }: Muster, field: HTMLInputElement): void => {
    const typed = Number.isNaN(field.valueAsNumber) ? target : Math.round(field.valueAsNumber);
    field.valueAsNumber = Math.max(0, Math.min(RULES.command.most.requisition, typed));
    want(kind, field.valueAsNumber);
  };
  const figure = (amount: number, tone?: string): JSX.Element => <td class={amount ? tone : "nil"}>{amount}</td>;
  const [free, repeating] = [feeders(view), freeCities(view)];
  return (
    <div class="form">
      <table class="requisition" aria-label="Requisition">
        <thead>
          <tr>
            <th class="eyebrow">Requisition</th>
            <th>Want</th>
            <th title="Present at the front">Here</th>
            <th title="In transit">Coming</th>
            <th title="In production">Building</th>
            <th title="Shortfall">Short</th>
          </tr>
        </thead>
        <tbody>
          {listed.map((line) => (
            <tr key={line.kind}>
              <th>
                <UnitSymbol kind={line.kind} seat={view.seat} size={20} /> {UNITS[line.kind].name}
              </th>
              <td>
                <input
                  key={posting.id}
                  type="number"
                  aria-label={`${UNITS[line.kind].name} wanted`}
                  min={0}
                  max={RULES.command.most.requisition}
                  value={line.target}
                  onChange={({ currentTarget }) => enter(line, currentTarget)}
                />
              </td>
              {figure(line.present)}
              {figure(line.inTransit)}
              {figure(line.inProduction)}
              {figure(shortfall(line), "warn")}
            </tr>
          ))}
        </tbody>
      </table>
      <Choice
        label="Also ask for"
        value=""
        options={[
          ["", "Another kind…"],
          ...lines
            .filter((line) => !listed.includes(line))
            .map(
              ({ kind }) =>
                [
                  kind,
                  `${UNITS[kind].name}${canBuild(view, kind) ? "" : ` (needs Industry ${UNITS[kind].industry})`}`,
                ] as const,
            ),
        ]}
        onChoose={(value) => want(lines.find(({ kind }) => kind === value)?.kind ?? "infantry", 1)}
      />
      <p class={free > 0 ? "note" : "note warn"}>
        {free > 0
          ? `${count(free, "city builds", "cities build")} for Postings when free.`
          : "No city is free to build for Postings."}
      </p>
      {repeating.length > 0 && (
        <button
          type="button"
          title="They finish their present builds first"
          onClick={() => desk.give({ cities: repeating })}
        >
          Free {count(repeating.length, "city that repeats its build", "cities that repeat their builds")}
        </button>
      )}
    </div>
  );
}
