/** One Formation: what it is to do, how, and each member's role. */
import type { JSX } from "preact";
import { DEFAULT_SANCTIONS, defaultRole, type Formation, type FormationOrders, ROLES } from "../../model/duty.ts";
import { describePosture } from "../duty-words.ts";
import type { Desk } from "../orders/desk.ts";
import { membersOf, reviseFormation } from "../orders/groups.ts";
import { capitalise, unitName } from "../words.ts";
import { Choice } from "./choice.tsx";
import { GroupFrame } from "./groups.tsx";
import { PostureEditor } from "./posture.tsx";
import { SanctionsEditor } from "./sanctions.tsx";

export function FormationPanel({ desk, formation }: { desk: Desk; formation: Formation }): JSX.Element {
  const view = desk.foreseen.value;
  const { id, name, posture, sanctions } = formation;
  const group = { is: "formation", id } as const;
  const revise = (changes: Partial<FormationOrders>): boolean => desk.give(reviseFormation(formation, changes));
  return (
    <GroupFrame desk={desk} group={group} name={name} onRename={(renamed) => revise({ name: renamed })}>
      <p class={posture ? "order-words" : "order-words muted"} role="status">
        {posture ? `${capitalise(describePosture(view, posture))}.` : "Give it a Posture, and all its units follow it."}
      </p>
      <div class="form">
        <PostureEditor
          desk={desk}
          label="Posture"
          posture={posture ?? null}
          none="None"
          write={(next) => reviseFormation(formation, { posture: next })}
        />
        <SanctionsEditor
          shown={["pace", "engagement", "risk", "seize", "fires"]}
          subjects={[{ given: sanctions, beneath: DEFAULT_SANCTIONS[posture?.is ?? "none"] }]}
          onChange={(change) => revise({ sanctions: change(sanctions) })}
        />
      </div>
      <details>
        <summary class="eyebrow">Roles</summary>
        <div class="form">
          <p class="note">At Concentrated pace it marches as a column: Van, Main, Gun and Rear.</p>
          {membersOf(view, group).map((unit) => (
            <Choice
              key={unit.id}
              label={unitName(view, unit)}
              value={unit.duty.role ?? defaultRole(unit.type)}
              options={ROLES.map((role) => [role, capitalise(role)])}
              onChoose={(value) =>
                desk.give({ units: [{ unit: unit.id, role: ROLES.find((role) => role === value) }] })
              }
            />
          ))}
        </div>
      </details>
    </GroupFrame>
  );
}
