/** The buttons that give Tasks. Only those that something in hand could carry out are shown. */
import {
  Anchor,
  Ban,
  Bomb,
  Bot,
  Crosshair,
  Factory,
  Footprints,
  Handshake,
  type LucideIcon,
  MapPinPlus,
  Plane,
  Shield,
  Shovel,
  Swords,
} from "lucide-preact";
import type { JSX } from "preact";
import { isFixed, isMobile } from "../../model/pieces.ts";
import { canAttack, UNITS, type UnitKind } from "../../model/table.ts";
import { mandateOf } from "../../view/mandate.ts";
import type { KnownUnit } from "../../view/view.ts";
import type { Desk } from "../orders/desk.ts";
import type { Aim } from "../orders/intent.ts";

interface Command {
  readonly label: string;
  readonly title: string;
  readonly Icon: LucideIcon;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  run(): void;
}

const COLUMNS = 4;

/** `units` have the draft written into them. */
export function Commands({ desk, units }: { desk: Desk; units: readonly KnownUnit[] }): JSX.Element {
  const commands = commandsFor(desk, units);
  const span = COLUMNS - ((commands.length - 1) % COLUMNS);
  return (
    <fieldset class="commands" aria-label="Orders" style={`--last-span:${span}`}>
      {commands.map(({ label, title, Icon, pressed, disabled, run }) => (
        <button key={label} type="button" title={title} aria-pressed={pressed} disabled={disabled} onClick={run}>
          <Icon size={16} /> {label}
        </button>
      ))}
    </fieldset>
  );
}

function commandsFor(desk: Desk, units: readonly KnownUnit[]): Command[] {
  const only = (kind: UnitKind): boolean => units.every(({ type }) => type.kind === kind);
  const aiming = (aim: Aim, Icon: LucideIcon, label: string, title: string): Command => ({
    label,
    title,
    Icon,
    pressed: desk.aim.value === aim,
    run: () => desk.takeAim(aim),
  });
  const doing = (Icon: LucideIcon, label: string, title: string, run: () => void): Command => ({
    label,
    title,
    Icon,
    run,
  });
  const marches = units.some(isMobile);
  const attacks = units.some(({ type }) => canAttack(type));
  const strikes = attacks || units.some(({ type }) => type.range > 0 && type !== UNITS.rockets);
  const strike = attacks ? "Attack" : "Bombard";
  const automated = units.every((unit) => mandateOf(desk.foreseen.value, unit));
  const automate = (): void =>
    desk.tell(
      automated ? { sanctions: null, posture: null, formation: null, posting: null } : { sanctions: { fires: "ask" } },
    );
  const commands = [
    marches && aiming("move", Footprints, "March", "March to a tile, even onto friends (M)"),
    marches && aiming("waypoint", MapPinPlus, "Waypoint", "Add waypoints to the march (W)"),
    only("bomber") && aiming("move", Plane, "Fly to", "Fly to another friendly city (M)"),
    strikes && aiming("tile", Swords, `${strike} tile`, "Strike whoever is on a tile (A)"),
    strikes && aiming("unit", Crosshair, `${strike} unit`, "Strike one enemy, wherever it goes (T)"),
    only("bomber") && aiming("raid", Factory, "Strike city", "Raid an enemy city's Industry, every turn"),
    only("rockets") && aiming("tile", Bomb, "Barrage", "Fire two salvos on a tile (A)"),
    only("rockets") && {
      ...doing(Bot, "Automate", "Let it find safe targets itself, and call for your approval", automate),
      pressed: automated,
    },
    only("depot") &&
      !units.every(isFixed) &&
      doing(Anchor, "Fix here", "Fix it here for good, to extend supply", () =>
        desk.tell({ order: { do: "emplace" } }),
      ),
    only("cadre") &&
      doing(Handshake, "Integrate", "Go from one captured city to the next, integrating each", () =>
        desk.tell({ order: null, posture: { is: "garrison" } }),
      ),
    doing(Shield, "Stay", "Stay here this turn, ready to react and support (H)", () => desk.standIn("hold")),
    units.some(({ type }) => !type.helpless) &&
      doing(Shovel, "Dig in", "Stay here and entrench until told otherwise (E)", () => desk.standIn("entrench")),
    {
      ...doing(Ban, "Cancel order", "Cancel the order (Delete)", () => desk.tell({ order: null })),
      disabled: !units.some(({ order, duty }) => order || duty.salvo),
    },
  ];
  return commands.filter((command) => command !== false);
}
