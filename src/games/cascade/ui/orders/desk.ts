/** The player's desk: the view, the draft, what is in hand, and everything that can be done with them. It has no DOM. */
import { batch, computed, type Signal, signal } from "@preact/signals";
import { accept, type Checked } from "../../../../core/game.ts";
import { adjust, type Camera, showsAll, toScreen } from "../../../../ui/camera.ts";
import type { Press } from "../../../../ui/gestures.ts";
import type { Tile } from "../../model/grid.ts";
import type { Orders, UnitOrders } from "../../model/orders.ts";
import type { Stance } from "../../model/pieces.ts";
import { idleCities, idleUnits } from "../../view/idle.ts";
import { validate } from "../../view/validate.ts";
import type { KnownUnit, View } from "../../view/view.ts";
import type { Layer } from "../map/layers.ts";
import { centreOf } from "../map/scene.ts";
import { amend, feasible } from "./amend.ts";
import { beginHistory, foresee, type History, orderOf, record } from "./draft.ts";
import { openFronts } from "./fronts.ts";
import { freshGroup, type Group, planOf } from "./groups.ts";
import { type Aim, intend } from "./intent.ts";
import type { Notes } from "./notes.ts";
import type { Question } from "./question.ts";
import { cycleStack, middleOf, nextAfter, ownStack, type Selection, toggle } from "./selection.ts";

export const TABS = ["dispatch", "orders", "cities", "victory"] as const;
export type Tab = (typeof TABS)[number];

export class Desk {
  readonly view: Signal<View>;
  readonly camera: Signal<Camera>;
  readonly history = signal<History>(beginHistory({}));
  readonly selection = signal<Selection>([]);
  readonly aim = signal<Aim>("obvious");
  /** The place that a panel has asked for. It comes before the aim. */
  readonly question = signal<Question | undefined>(undefined);
  /** The tile under the pointer or the keyboard's cursor, and whether Shift is held over it. */
  readonly hover = signal<Tile | undefined>(undefined);
  readonly shift = signal(false);
  /** A tile that a panel points at. */
  readonly spotlight = signal<Tile | undefined>(undefined);
  readonly tab = signal<Tab>("dispatch");
  /** Whether the editors for standing orders are on show. */
  readonly unfolded = signal(false);
  readonly notes = signal<Notes>(new Map());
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
  /** The selection, as the draft leaves it. */
  readonly briefed = computed(() => this.selection.value.flatMap((id) => this.foreseen.value.board.units[id] ?? []));
  /** The Formation or Posting whose panel is open, beneath any selection. */
  readonly group = computed(() => {
    const group = this.opened.value;
    return group && planOf(this.foreseen.value, group) && group;
  });
  readonly idleUnits = computed(() => idleUnits(this.foreseen.value));
  readonly idleCities = computed(() => idleCities(this.foreseen.value));
  /** The orders that a click would now give; nothing where it would only select. */
  readonly proposal = computed(() => {
    const tile = this.hover.value;
    return tile === undefined || this.locked.value || this.question.value
      ? undefined
      : this.propose(tile, { shift: this.shift.value, secondary: false });
  });

  private readonly opened = signal<Group | undefined>(undefined);
  /** The tab that the Orders tab took over from, and gives way to once nothing is in hand. */
  private interrupted: Tab = "orders";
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
      this.opened.value = undefined;
      this.select([]);
    });
  }

  select(selection: Selection): void {
    batch(() => {
      if (selection.length > 0) this.attend();
      else if (this.selection.value.length > 0 && !this.group.value) this.resume();
      this.selection.value = selection;
      this.aim.value = "obvious";
      this.question.value = undefined;
      this.drawsBox.value = false;
      this.notice.value = undefined;
      this.spotlight.value = undefined;
    });
  }

  /** Makes the changes, or else says why not. */
  give(changes: Orders): boolean {
    const amended = amend(this.view.value, this.draft.value, changes);
    if (amended.ok) this.question.value = undefined;
    this.notice.value = amended.ok ? undefined : amended.reason;
    if (amended.ok) this.turnTo((history) => record(history, amended.value));
    return amended.ok;
  }

  /** Orders for those of the units in hand that could take them. `make` sees each as the draft leaves it. */
  ordersFor(make: (unit: KnownUnit) => Omit<UnitOrders, "unit"> | undefined): Orders {
    const orders = this.briefed.value.map((unit) => ({ unit: unit.id, ...make(unit) }));
    return {
      units: feasible(
        this.view.value,
        orders.filter((each) => Object.keys(each).length > 1),
      ),
    };
  }

  /** Gives every unit in hand the same orders. */
  tell(orders: Omit<UnitOrders, "unit">): void {
    this.give(this.ordersFor(() => orders));
  }

  /** Asks a question, gives orders or says why not, and says whether orders were given. */
  reply(reply: Checked<Orders> | Question): boolean {
    if (!("prompt" in reply) && reply.ok) return this.give(reply.value);
    if ("prompt" in reply && !this.locked.value) {
      this.question.value = reply;
      this.aim.value = "obvious";
    }
    this.notice.value = "reason" in reply ? reply.reason : undefined;
    return false;
  }

  /** Asks where to open a front, to which these units will be attached. */
  askFront(units: readonly KnownUnit[]): void {
    const view = this.foreseen.value;
    const group = freshGroup([view, this.view.value], "posting");
    this.reply({
      topic: "front",
      prompt: "Pick a place to advance on, or a city of yours to hold.",
      answer: (tile) => accept(openFronts(view, group.id, [{ at: tile, units }])),
      done: () => this.openGroup(group),
    });
  }

  openGroup(group: Group): void {
    batch(() => {
      this.attend();
      this.opened.value = group;
      this.select([]);
    });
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
    this.question.value = undefined;
    this.onDraft(next.draft);
  }

  takeAim(aim: Aim): void {
    this.question.value = undefined;
    if (this.selected.value.length > 0) this.aim.value = this.aim.value === aim ? "obvious" : aim;
  }

  /** A click or a tap on the map. */
  pick(tile: Tile, press: Press): void {
    if (this.locked.value) return;
    const question = this.question.value;
    if (!question) this.pickFreely(tile, press);
    else if (this.reply(question.answer(tile))) {
      this.hover.value = undefined;
      question.done?.();
    }
  }

  private pickFreely(tile: Tile, press: Press): void {
    const view = this.view.value;
    const front = this.foreseen.value.plans.postings.find(({ at }) => at === tile);
    const proposal = this.propose(tile, press);
    const stack = ownStack(view, tile);
    if (proposal?.ok) {
      if (this.give({ units: proposal.value }) && this.aim.value !== "waypoint") this.aim.value = "obvious";
    } else if (proposal) this.notice.value = proposal.reason;
    else if (stack.length > 0) {
      this.select(press.shift ? toggle(this.selection.value, stack) : cycleStack(view, this.selection.value, tile));
    } else if (view.board.cities.get(tile)?.owner === view.seat) this.openCity(tile);
    else if (front) this.openGroup({ is: "posting", id: front.id });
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

  /** A tile that is not well inside the window is brought to its middle, so that its surroundings are seen too. */
  private lookAt(tile: Tile): void {
    const [camera, centre] = [this.camera.value, centreOf(this.view.value.board.grid, tile)];
    const { x, y } = toScreen(camera, centre);
    const offCentre = Math.max(Math.abs(x / camera.width - 0.5), Math.abs(y / camera.height - 0.5));
    if (offCentre > 0.35 && !showsAll(camera)) this.camera.value = adjust(camera, { centre });
  }

  takeUp(...units: readonly KnownUnit[]): void {
    this.select(units.map(({ id }) => id));
    this.hover.value = undefined;
    this.lookAt(middleOf(this.view.value, units));
  }

  /** The next idle unit or, when there is none, an idle city. */
  nextIdle(): void {
    const unit = nextAfter(this.idleUnits.value, this.selection.value);
    const city = this.idleCities.value.at(0);
    if (unit) this.takeUp(unit);
    else if (city) this.openCity(city.tile);
  }

  /** Takes back the question or the aim if there is one, or else the selection, or else closes the group's panel. */
  backOut(): void {
    if (this.question.value || this.aim.value !== "obvious") {
      this.question.value = undefined;
      this.aim.value = "obvious";
    } else if (this.selection.value.length === 0 && this.group.value) {
      this.opened.value = undefined;
      this.resume();
    } else this.select([]);
    this.notice.value = undefined;
  }

  private attend(): void {
    const busy = this.selection.value.length > 0 || this.group.value;
    if (!busy || this.tab.value !== "orders") this.interrupted = this.tab.value;
    this.tab.value = "orders";
  }

  private resume(): void {
    if (this.tab.value === "orders") this.tab.value = this.interrupted;
  }

  private propose(tile: Tile, { shift, secondary }: Press): Checked<readonly UnitOrders[]> | undefined {
    const [view, units, aim] = [this.view.value, this.selected.value, this.aim.value];
    if (units.length === 0 || (aim === "obvious" && !secondary && ownStack(view, tile).length > 0)) return undefined;
    return intend(view, this.draft.value, units, tile, aim === "obvious" && shift ? "waypoint" : aim);
  }
}
