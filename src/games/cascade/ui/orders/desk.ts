/** The player's desk: the view, the draft, what is in hand, and everything that can be done with them. It has no DOM. */
import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Checked } from "../../../../core/game.ts";
import { type Camera, reveal } from "../../../../ui/camera.ts";
import type { Press } from "../../../../ui/gestures.ts";
import type { Tile } from "../../model/grid.ts";
import type { Orders, UnitOrders } from "../../model/orders.ts";
import type { Stance } from "../../model/pieces.ts";
import { idleCities, idleUnits } from "../../view/idle.ts";
import { validate } from "../../view/validate.ts";
import type { KnownUnit, View } from "../../view/view.ts";
import type { Layer } from "../map/layers.ts";
import { centreOf } from "../map/scene.ts";
import { amend } from "./amend.ts";
import { beginHistory, foresee, type History, orderOf, record } from "./draft.ts";
import { type Aim, intend } from "./intent.ts";
import { cycleStack, nextAfter, ownStack, type Selection, toggle } from "./selection.ts";

export const TABS = ["orders", "cities", "victory", "report"] as const;
export type Tab = (typeof TABS)[number];

export class Desk {
  readonly view: Signal<View>;
  readonly camera: Signal<Camera>;
  readonly history = signal<History>(beginHistory({}));
  readonly selection = signal<Selection>([]);
  readonly aim = signal<Aim>("obvious");
  /** The tile under the pointer or the keyboard's cursor, and whether Shift is held over it. */
  readonly hover = signal<Tile | undefined>(undefined);
  readonly shift = signal(false);
  /** A tile that a panel points at. */
  readonly spotlight = signal<Tile | undefined>(undefined);
  readonly tab = signal<Tab>("orders");
  /** Why the last thing asked for was not done. */
  readonly notice = signal<string | undefined>(undefined);
  readonly layers = signal<readonly Layer[]>([]);
  readonly drawsBox = signal(false);
  /** No order can be changed while a turn is being played, or once the seat's game is over. */
  readonly locked = signal(false);

  readonly draft = computed(() => this.history.value.draft);
  readonly selected = computed(() => this.selection.value.flatMap((id) => this.view.value.board.units[id] ?? []));
  /** The view as it will be once the draft is written down, before anybody acts. Its units and cities are copies. */
  readonly foreseen = computed(() => foresee(this.view.value, this.draft.value));
  readonly idleUnits = computed(() => idleUnits(this.foreseen.value));
  readonly idleCities = computed(() => idleCities(this.foreseen.value));
  /** The orders that a click would now give; nothing where it would only select. */
  readonly proposal = computed(() => {
    const tile = this.hover.value;
    return tile === undefined || this.locked.value
      ? undefined
      : this.propose(tile, { shift: this.shift.value, secondary: false });
  });

  private readonly onDraft: (draft: Orders) => void;

  constructor(view: View, camera: Signal<Camera>, onDraft: (draft: Orders) => void) {
    this.view = signal(view);
    this.camera = camera;
    this.onDraft = onDraft;
  }

  /** Starts a turn, with the draft that was saved for it if that is still good. */
  open(view: View, saved: Orders | undefined): void {
    const checked = validate(view, saved ?? {});
    batch(() => {
      this.view.value = view;
      this.history.value = beginHistory(checked.ok ? checked.value : {});
      this.select([]);
    });
  }

  select(selection: Selection): void {
    batch(() => {
      this.selection.value = selection;
      this.aim.value = "obvious";
      this.drawsBox.value = false;
      this.notice.value = undefined;
      this.spotlight.value = undefined;
      if (selection.length > 0) this.tab.value = "orders";
    });
  }

  /** Makes the changes, or else says why not. */
  give(changes: Orders): boolean {
    const amended = amend(this.view.value, this.draft.value, changes);
    this.notice.value = amended.ok ? undefined : amended.reason;
    if (amended.ok) this.turnTo((history) => record(history, amended.value));
    return amended.ok;
  }

  /** Gives every unit in hand the same orders. */
  tell(orders: Omit<UnitOrders, "unit">): void {
    this.give({ units: this.selected.value.map(({ id }) => ({ unit: id, ...orders })) });
  }

  standIn(stance: Stance): void {
    this.tell({ order: { do: "stand", stance }, stance });
  }

  /** Changes the Stance of the units in hand. An order to stay names a Stance too, and must not undo the change. */
  adopt(stance: Stance): void {
    const units = this.selected.value.map((unit) => {
      const order = orderOf(this.draft.value, unit);
      return { unit: unit.id, stance, ...(order?.do === "stand" && { order: { ...order, stance } }) };
    });
    this.give({ units });
  }

  /** Moves through the draft's history, as `undo` and `redo` do. */
  turnTo(step: (history: History) => History): void {
    const next = step(this.history.value);
    if (this.locked.value || next === this.history.value) return;
    this.history.value = next;
    this.onDraft(next.draft);
  }

  takeAim(aim: Aim): void {
    if (this.selected.value.length > 0) this.aim.value = this.aim.value === aim ? "obvious" : aim;
  }

  /** A click or a tap on the map. */
  pick(tile: Tile, press: Press): void {
    if (this.locked.value) return;
    const view = this.view.value;
    const proposal = this.propose(tile, press);
    const stack = ownStack(view, tile);
    if (proposal?.ok) {
      if (this.give({ units: proposal.value }) && this.aim.value !== "waypoint") this.aim.value = "obvious";
    } else if (proposal) this.notice.value = proposal.reason;
    else if (stack.length > 0) {
      this.select(press.shift ? toggle(this.selection.value, stack) : cycleStack(view, this.selection.value, tile));
    } else if (view.board.cities.get(tile)?.owner === view.seat) this.openCity(tile);
    else this.select([]);
  }

  openCity(tile: Tile): void {
    this.select([]);
    this.tab.value = "cities";
    this.show(tile);
  }

  /** Marks a tile and brings it into view. */
  show(tile: Tile): void {
    this.spotlight.value = tile;
    this.lookAt(tile);
  }

  lookAt(tile: Tile): void {
    this.camera.value = reveal(this.camera.value, centreOf(this.view.value.board.grid, tile));
  }

  takeUp(unit: KnownUnit): void {
    this.select([unit.id]);
    this.hover.value = undefined;
    this.lookAt(unit.tile);
  }

  /** The next idle unit or, when there is none, an idle city. */
  nextIdle(): void {
    const unit = nextAfter(this.idleUnits.value, this.selection.value);
    const city = this.idleCities.value.at(0);
    if (unit) this.takeUp(unit);
    else if (city) this.openCity(city.tile);
  }

  /** Takes back the aim if there is one, and otherwise the selection. */
  backOut(): void {
    this.select(this.aim.value === "obvious" ? [] : this.selection.value);
  }

  private propose(tile: Tile, { shift, secondary }: Press): Checked<UnitOrders[]> | undefined {
    const [view, units, aim] = [this.view.value, this.selected.value, this.aim.value];
    if (units.length === 0 || (aim === "obvious" && !secondary && ownStack(view, tile).length > 0)) return undefined;
    return intend(view, this.draft.value, units, tile, aim === "obvious" && shift ? "waypoint" : aim);
  }
}
