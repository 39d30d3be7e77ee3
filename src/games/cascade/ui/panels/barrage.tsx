/** What a barrage or a Bomber's raid would do, and the one place where danger close can be accepted. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Dialog } from "../../../../ui/dialog.tsx";
import { stackAt } from "../../model/board.ts";
import { effective, flakLoss, salvoLoss } from "../../model/clash.ts";
import { type Tile, tilesWithin } from "../../model/grid.ts";
import { RULES, UNITS } from "../../model/table.ts";
import type { KnownUnit, View } from "../../view/view.ts";
import { census } from "../dispatch-words.ts";
import type { Desk } from "../orders/desk.ts";
import type { Strike } from "../orders/outlook.ts";
import { percent, placeName, unitName } from "../words.ts";

export interface StrikeProps {
  readonly view: View;
  readonly strike: Strike;
}

export function Barrage({ view, strike: { unit, target, order, unsafe } }: StrikeProps): JSX.Element {
  const { blast, scatter, disorder } = RULES.rockets;
  const enemies = unitsNear(view, target, blast).filter(({ side }) => side !== view.side);
  const friends = unitsNear(view, target, blast + scatter).filter(({ side }) => side === view.side);
  const accepted = order.do === "barrage" && order.dangerClose;
  return (
    <>
      <h3>
        {unitName(view, unit)}: barrage on {placeName(view, target)}
      </h3>
      <p class="strike-odds">
        <b class={unsafe && !accepted ? "bad" : "good"}>
          {unsafe && !accepted ? "Withheld" : `+${effective(disorder, unit)}`}
        </b>
        <span>{unsafe && !accepted ? "friends are too near" : "disorder to all in the blast, twice"}</span>
      </p>
      <ul class="strike-notes">
        <li>{enemies.length > 0 ? `In the blast: ${census(enemies)}.` : "No enemy is seen in the blast."}</li>
        <li>
          Each salvo costs Infantry in the open {salvoLoss(unit, UNITS.infantry, 0)} strength, and may fall a tile wide.
        </li>
        {friends.length > 0 && <li class="bad">Friends it could hit: {census(friends)}.</li>}
        {unsafe && friends.length === 0 && <li class="warn">A friend's ordered path comes too near.</li>}
        {accepted && <li class="bad">Danger close: it fires whoever is there.</li>}
      </ul>
    </>
  );
}

/** Offered for a barrage that would be withheld. It covers the Rockets in hand, and only on this aim. */
export function DangerClose({ desk, strike }: { desk: Desk; strike: Strike }): JSX.Element | null {
  const asking = useSignal(false);
  const { order, target, unsafe } = strike;
  if (order.do !== "barrage" || (!unsafe && !order.dangerClose)) return null;
  const close = (): void => {
    asking.value = false;
  };
  const set = (dangerClose: true | undefined): void => {
    close();
    desk.give(
      desk.ordersFor(({ order: own }) =>
        own?.do === "barrage" && own.tile === target ? { order: { ...own, dangerClose } } : undefined,
      ),
    );
  };
  return (
    <>
      <button
        type="button"
        class="danger"
        onClick={order.dangerClose ? () => set(undefined) : () => (asking.value = true)}
      >
        {order.dangerClose ? "Take back danger close" : "Fire danger close…"}
      </button>
      {asking.value && (
        <Dialog title="Fire danger close?" onClose={close}>
          <p>
            Both salvos will fall on {placeName(desk.view.value, target)} whoever is there. They hit your own units and
            your allies' as hard as the enemy's, and nothing will check the fire.
          </p>
          <div class="spread">
            <button type="button" onClick={close}>
              Keep it withheld
            </button>
            <button type="button" class="danger" onClick={() => set(true)}>
              Yes, danger close
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function Raid({ view, strike: { unit, target } }: StrikeProps): JSX.Element {
  const industry = view.board.cities.get(target)?.industry ?? 0;
  return (
    <>
      <h3>
        {unitName(view, unit)} strikes {placeName(view, target)}
      </h3>
      <p class="strike-odds">
        <b class={industry === 1 ? "bad" : "good"}>
          {percent(industry === 1 ? 0 : effective(RULES.bomber.strike, unit))}
        </b>
        <span>each turn to wreck an Industry level</span>
      </p>
      <ul class="strike-notes">
        <li class={industry === 1 ? "warn" : undefined}>
          {industry === 0 ? "Its Industry is unknown" : `Its Industry is ${industry}`}, and never falls below 1.
        </li>
        <FlakNote view={view} bomber={unit} target={target} />
      </ul>
    </>
  );
}

export function FlakNote({ view, bomber, target }: { view: View; bomber: KnownUnit; target: Tile }): JSX.Element {
  const flak = unitsNear(view, target, RULES.flak.range).filter(
    ({ side, type }) => side !== view.side && type === UNITS.flak,
  );
  const loss = flak.reduce((sum, gun) => sum + flakLoss(gun, bomber.type), 0);
  return loss > 0 ? (
    <li class="warn">Flak in sight will cost it about {loss} strength a raid.</li>
  ) : (
    <li>No Flak is in sight there.</li>
  );
}

function unitsNear({ board }: View, centre: Tile, radius: number): KnownUnit[] {
  return tilesWithin(board.grid, centre, radius).flatMap((tile) => stackAt(board, tile));
}
