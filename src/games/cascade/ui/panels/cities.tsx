/** The seat's cities, a row each with those that need attention first. One at a time opens to be given orders. */
import { useComputed, useSignal } from "@preact/signals";
import { Flame, ShieldAlert } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Build, UNIT_KINDS } from "../../model/table.ts";
import type { KnownCity } from "../../view/view.ts";
import type { Desk } from "../orders/desk.ts";
import { buildOf } from "../orders/draft.ts";
import { buildEverywhere, citiesByNeed, draftedOccupation, loyalCities } from "../orders/government.ts";
import { buildName, FORECAST_TURNS, forecast, progressOf } from "../orders/production.ts";
import { count } from "../words.ts";
import { BuildPicker, BuildSymbol } from "./builds.tsx";
import { CityFacts, Measures } from "./government.tsx";

/** With no more cities than this, the first stands open. */
const FEW = 4;
const FOR_ALL: readonly Build[] = [...UNIT_KINDS.filter((kind) => kind !== "cadre"), "industry", "expansion"];

export function CitiesPanel({ desk }: { desk: Desk }): JSX.Element {
  const cities = useComputed(() => citiesByNeed(desk.view.value)).value;
  const due = useComputed(() => forecast(desk.view.value, desk.draft.value)).value;
  const loyal = loyalCities(desk.view.value);
  const open = cities.find(({ tile }) => tile === desk.spotlight.value) ?? (cities.length <= FEW && cities[0]);
  return (
    <section class="stack-of" aria-label="Cities">
      {desk.idleCities.value.length > 1 && <ForAllIdle desk={desk} />}
      <div class="city-list">
        {cities.map((city) => (
          <CityRow key={city.tile} desk={desk} city={city} turns={due.get(city.tile)} open={city === open} />
        ))}
      </div>
      {loyal.length > 0 && (
        <div>
          <h3 class="eyebrow">Lost, but loyal</h3>
          <p class="note">Retake one and its Loyalty comes back at once as Integration, with no Unrest.</p>
          <ul class="rows">
            {loyal.map(({ tile, name, loyalty }) => (
              <li key={tile}>
                <button type="button" class="quiet spread" onClick={() => desk.show(tile)}>
                  {name} <span class="muted">Loyalty {loyalty}</span>
                </button>
              </li>
            ))}
          </ul>
        </div>
      )}
      <p class="note">
        Cities share one pool of Works and Manpower, and older builds are paid first. Changing a build gives back what
        was paid, unless it was a Great Work.
      </p>
    </section>
  );
}

function ForAllIdle({ desk }: { desk: Desk }): JSX.Element {
  const build = useSignal<Build>("infantry");
  const ordersFor = (each: Build) => buildEverywhere(desk.view.value, desk.idleCities.value, each);
  const cities = ordersFor(build.value);
  return (
    <fieldset class="all-idle" aria-label="All idle cities" disabled={desk.locked.value}>
      <select
        aria-label="Build for all idle cities"
        value={build.value}
        onChange={({ currentTarget }) => (build.value = FOR_ALL[currentTarget.selectedIndex])}
      >
        {FOR_ALL.map((each) => (
          <option key={each} value={each} disabled={ordersFor(each).length === 0}>
            {buildName(each)}
          </option>
        ))}
      </select>
      <button type="button" disabled={cities.length === 0} onClick={() => desk.give({ cities })}>
        Build in {count(cities.length, "idle city", "idle cities")}
      </button>
    </fieldset>
  );
}

interface RowProps {
  readonly desk: Desk;
  readonly city: KnownCity;
  readonly turns: number | undefined;
  readonly open: boolean;
}

function CityRow({ desk, city, turns, open }: RowProps): JSX.Element {
  const [view, foreseen] = [desk.view.value, desk.foreseen.value];
  const { build, raze } = buildOf(desk.draft.value, city);
  const occupation = draftedOccupation(view, desk.draft.value, city);
  const progress = build && !raze && progressOf(foreseen, foreseen.board.cities.get(city.tile) ?? city, build);
  const idle = desk.idleCities.value.some(({ tile }) => tile === city.tile);
  const row = useRef<HTMLElement>(null);
  useEffect(() => {
    if (open) row.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  const toggle = (): void => {
    if (desk.spotlight.value === city.tile) desk.spotlight.value = undefined;
    else desk.show(city.tile);
  };
  return (
    <article ref={row} class="city" aria-label={city.name}>
      <button type="button" class="quiet" aria-expanded={open} onClick={toggle}>
        <span class="row-text">
          <b>{city.name}</b>
          {occupation && (
            <small class={occupation.revoltsIn === undefined ? "muted" : "bad"}>
              {occupation.short > 0 ? <ShieldAlert size={12} /> : occupation.unrest > 0 && <Flame size={12} />}
              {occupation.revoltsIn !== undefined
                ? `Revolts in ${count(occupation.revoltsIn, "turn")}`
                : occupation.integration < 100
                  ? `${occupation.integration}% integrated`
                  : `Unrest ${occupation.unrest}`}
            </small>
          )}
        </span>
        {progress ? (
          <>
            <span class="city-build" title={`${progress.paid} of ${progress.price} Works`}>
              <small>
                {buildName(build)}{" "}
                <span class={turns ? "muted" : "warn"}>
                  in {turns ? count(turns, "turn") : `${FORECAST_TURNS}+ turns`}
                </span>
              </small>
              <span class="meter">
                <i style={`width:${(100 * progress.paid) / progress.price}%`} />
              </span>
            </span>
            <BuildSymbol build={build} seat={city.owner} />
          </>
        ) : (
          <small class={raze ? "bad" : idle ? "warn" : "muted"}>
            {raze ? "To be razed" : idle ? "Idle: choose a build" : "At the Postings' call"}
          </small>
        )}
      </button>
      {open && (
        <fieldset class="stack-of" disabled={desk.locked.value}>
          <CityFacts desk={desk} city={city} />
          <BuildPicker desk={desk} city={city} />
          <Measures desk={desk} city={city} />
        </fieldset>
      )}
    </article>
  );
}
