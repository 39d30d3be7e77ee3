/** The seat's Postings and Formations as a list, and the frame that their two panels share. */
import { ChevronLeft, Flag, Layers } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { RULES } from "../../model/table.ts";
import { musters, shortfall } from "../../view/requisitions.ts";
import { describePosture } from "../duty-words.ts";
import type { Desk } from "../orders/desk.ts";
import { enlist, type Group, membersOf } from "../orders/groups.ts";
import { count, placeName } from "../words.ts";
import { Choice } from "./choice.tsx";

export function GroupList({ desk }: { desk: Desk }): JSX.Element {
  const view = desk.foreseen.value;
  const { postings, formations, opportunities } = view.plans;
  const lines = musters(view);
  const row = (group: Group, name: string, doing: string): JSX.Element => (
    <li key={`${group.is} ${group.id}`}>
      <button type="button" class="quiet" onClick={() => desk.openGroup(group)}>
        {group.is === "posting" ? <Flag class="front" size={20} /> : <Layers class="formation" size={20} />}
        <span class="row-text">
          <b>{name}</b>
          <small class="muted">
            {count(membersOf(view, group).length, "unit")} · {doing}
          </small>
        </span>
      </button>
    </li>
  );
  const automated = view.board.units.some((unit) => unit?.duty.posture || unit?.duty.sanctions);
  return (
    <section class="form" aria-label="Groups">
      {postings.length + formations.length > 0 && (
        <ul class="rows">
          {postings.map(({ id, name, at }) => {
            const short = Object.values(lines.get(id) ?? {}).reduce((sum, line) => sum + shortfall(line), 0);
            return row({ is: "posting", id }, name, `at ${placeName(view, at)}${short > 0 ? ` · ${short} short` : ""}`);
          })}
          {formations.map(({ id, name, posture }) =>
            row({ is: "formation", id }, name, posture ? describePosture(view, posture) : "no Posture"),
          )}
        </ul>
      )}
      <button
        type="button"
        title="Pick a place. Free cities build an army for it, which marches there and fights on its own (F)"
        aria-pressed={desk.question.value?.topic === "front"}
        onClick={() => desk.askFront([])}
      >
        <Flag size={15} /> Open a front
      </button>
      {(automated || postings.length + formations.length > 0) && (
        <Choice
          label="Opportunities"
          value={opportunities}
          options={[
            ["leave", "Leave them to me"],
            ["take", "Take them, if not halted"],
          ]}
          onChoose={(value) => desk.give({ opportunities: value === "take" ? "take" : "leave" })}
        />
      )}
    </section>
  );
}

interface FrameProps {
  readonly desk: Desk;
  readonly group: Group;
  readonly name: string;
  readonly children: ComponentChildren;
  onRename(name: string): void;
}

export function GroupFrame({ desk, group, name, children, onRename }: FrameProps): JSX.Element {
  const members = membersOf(desk.foreseen.value, group);
  const idle = enlist(desk.idleUnits.value, group);
  const rename = (field: HTMLInputElement): void => {
    field.value = field.value.trim() || name;
    if (field.value !== name) onRename(field.value);
  };
  return (
    <section class="stack-of" aria-label={group.is === "posting" ? "Posting" : "Formation"}>
      <header class="group-head">
        <button type="button" class="quiet" aria-label="Back" title="Back (Escape)" onClick={() => desk.backOut()}>
          <ChevronLeft size={18} />
        </button>
        <input
          key={`${group.id} ${name}`}
          aria-label="Name"
          title="Rename"
          defaultValue={name}
          maxLength={RULES.command.most.name}
          onChange={({ currentTarget }) => rename(currentTarget)}
        />
      </header>
      {children}
      <div class="answers">
        <button type="button" disabled={members.length === 0} onClick={() => desk.takeUp(...members)}>
          Select {count(members.length, "unit")}
        </button>
        {idle.length > 0 && (
          <button type="button" onClick={() => desk.give({ units: idle })}>
            Attach {idle.length} idle
          </button>
        )}
        <button
          type="button"
          class="danger"
          title="Its units stay where they are, with no orders"
          onClick={() => desk.give({ [`${group.is}s`]: [{ id: group.id, disband: true }] })}
        >
          Disband
        </button>
      </div>
      <p class="note">To attach others, select them on the map now.</p>
    </section>
  );
}
