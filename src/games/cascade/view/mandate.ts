/** The Posture and Sanctions that a unit really follows: its own, then its Formation's or Posting's, then the defaults. */
import {
  DEFAULT_SANCTIONS,
  defaultRole,
  type Formation,
  type Posting,
  type Posture,
  type Role,
  type Sanctions,
} from "../model/duty.ts";
import { RULES, UNITS } from "../model/table.ts";
import type { KnownUnit, View } from "./view.ts";

export interface Mandate {
  readonly posture: Posture | undefined;
  readonly sanctions: Sanctions;
  readonly formation: Formation | undefined;
  readonly role: Role | undefined;
  readonly posting: Posting | undefined;
}

/** Nothing for a unit that is commanded by hand alone. */
export function mandateOf({ plans }: View, unit: KnownUnit): Mandate | undefined {
  const { duty } = unit;
  if (!duty.posture && !duty.sanctions && duty.formation === undefined && duty.posting === undefined) return undefined;
  const formation = plans.formations.find(({ id }) => id === duty.formation);
  const posting = plans.postings.find(({ id }) => id === duty.posting);
  const posture = duty.posture ?? formation?.posture ?? (posting && postedPosture(posting, unit));
  // Reinforcements fight their way to a front as they will fight once there. The helpless are Prudent in any Posture.
  const joining = posting && !duty.posture && posture?.is === "march" && unit.type.line;
  const usual =
    DEFAULT_SANCTIONS[joining ? "reserve" : posture && unit.type.helpless ? "march" : (posture?.is ?? "none")];
  const given = duty.detached ? undefined : (formation ?? posting)?.sanctions;
  const sanctions = given || duty.sanctions ? { ...usual, ...given, ...duty.sanctions } : usual;
  return { posture, sanctions, formation, role: formation && (duty.role ?? defaultRole(unit.type)), posting };
}

function postedPosture({ at, aim, posture }: Posting, { type, duty }: KnownUnit): Posture {
  const { radius } = RULES.command.posting;
  if (type === UNITS.cadre) return { is: "garrison" };
  if (type === UNITS.bomber) return { is: "reserve", at, radius };
  if (!duty.present) return { is: "march", to: aim };
  if (type === UNITS.scout) return { is: "survey", around: { tile: at, radius: 2 * radius } };
  return posture ?? { is: "reserve", at, radius };
}
