/** How one city is held, and the two harsh things that can be done to it. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../../../ui/dialog.tsx";
import { garrisonAt, garrisonNeeded, incomeOf, lootOf, populationOf } from "../../model/economy.ts";
import { standingOf } from "../../model/pieces.ts";
import { CITY_TABLE, RULES, UNITS } from "../../model/table.ts";
import { cityFault } from "../../view/city-faults.ts";
import { occupationOf } from "../map/occupation.ts";
import { buildOf } from "../orders/draft.ts";
import { draftedOccupation, levied } from "../orders/government.ts";
import { capitalise, count } from "../words.ts";
import type { CityProps } from "./builds.tsx";

export function CityFacts({ desk, city }: CityProps): JSX.Element {
  const view = desk.view.value;
  const { works, manpower } = incomeOf(city);
  const settled = incomeOf({ ...city, integration: 100 });
  const occupation = draftedOccupation(view, desk.draft.value, city);
  const needed = garrisonNeeded(city);
  const marks = [capitalise(city.size), city.capital !== null && "capital", city.landmark && "Landmark"];
  return (
    <>
      <p class="note">
        {marks.filter(Boolean).join(", ")} · Industry {city.industry} · Population {populationOf(city)}
        <br />
        Makes {works} Works and {manpower} Manpower a turn
        {city.integration < 100 && `, of ${settled.works} and ${settled.manpower} once integrated`}
        {city.expansions > 0 && `, with ${count(city.expansions, "Expansion")}`}
      </p>
      {occupation && (
        <dl class="gauges">
          <Gauge name="Integration" value={city.integration} most={100} tone="good">
            {city.integration === 100
              ? ""
              : occupation.settlesIn
                ? `Its Cadre will finish in ${count(occupation.settlesIn, "turn")}.`
                : `A Cadre here would add ${CITY_TABLE[city.size].integration} a turn.`}
          </Gauge>
          <Gauge name="Unrest" value={occupation.unrest} most={100} tone="bad">
            {occupation.revoltsIn !== undefined
              ? `It revolts in ${count(occupation.revoltsIn, "turn")}, and turns neutral.`
              : occupation.short > 0
                ? "The city will be integrated before it can revolt."
                : occupation.unrest > 0
                  ? `Falling by ${RULES.economy.unrest.step} a turn.`
                  : ""}
          </Gauge>
          {needed > 0 && (
            <Gauge name="Garrison" value={garrisonAt(view.board, city)} most={needed} tone="warn">
              {occupation.short > 0
                ? `Militia count ${UNITS.militia.garrison}, other fighting units ${UNITS.infantry.garrison}.`
                : "Needed until the city is integrated."}
            </Gauge>
          )}
        </dl>
      )}
    </>
  );
}

interface GaugeProps {
  readonly name: string;
  readonly value: number;
  readonly most: number;
  readonly tone: "good" | "warn" | "bad";
  readonly children: string;
}

function Gauge({ name, value, most, tone, children }: GaugeProps): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd class="meter">
        <i style={`width:${Math.min(100, (100 * value) / most)}%;background:var(--${tone})`} />
      </dd>
      <dd>{most === 100 ? value : `${value}/${most}`}</dd>
      {children && <dd class="note">{children}</dd>}
    </div>
  );
}

export function Measures({ desk, city }: CityProps): JSX.Element {
  const view = desk.view.value;
  const [asking, ask] = useState(false);
  const { levy, raze } = buildOf(desk.draft.value, city);
  const { population, manpower, unrest } = RULES.economy.levy;
  const [noLevy, noRaze] = [{ levy: true }, { raze: true }].map((order) =>
    cityFault(view, { city: city.tile, ...order }),
  );
  const order = (changes: { levy: boolean } | { raze: boolean }): void => {
    ask(false);
    desk.give({ cities: [{ city: city.tile, ...changes }] });
  };
  const close = (): void => ask(false);
  return (
    <div class="measures">
      <button type="button" aria-pressed={levy} disabled={!!noLevy} onClick={() => order({ levy: !levy })}>
        Emergency Levy
      </button>
      <p class="note">
        {noLevy
          ? `It ${noLevy}.`
          : `+${manpower} Manpower now, for ${unrest} Unrest and ${population} Population (1 Manpower a turn, for good).`}
        {!noLevy && occupationOf(view.board, levied(city))?.revoltsIn === 1 && (
          <b class="bad"> The city would revolt this turn.</b>
        )}
      </p>
      <button
        type="button"
        class="danger"
        aria-pressed={raze}
        disabled={!!noRaze}
        onClick={() => (raze ? order({ raze: false }) : ask(true))}
      >
        {raze ? "Spare it" : "Raze…"}
      </button>
      <p class="note">
        {noRaze ? `It ${noRaze}.` : `+${lootOf(city)} Works, for the city and its ${standingOf(city)} Standing.`}
      </p>
      {asking && (
        <Dialog title={`Raze ${city.name}?`} onClose={close}>
          <p>
            At the end of this turn it becomes ruins for good, if you still garrison it. You gain {lootOf(city)} Works,
            and lose its {standingOf(city)} Standing, its output and whatever it is building. Nobody can hold it again.
          </p>
          <div class="spread">
            <button type="button" onClick={close}>
              Spare it
            </button>
            <button type="button" class="danger" onClick={() => order({ raze: true })}>
              Yes, raze it
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
