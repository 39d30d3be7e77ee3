/** The seat's cities and what each one builds. */
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { buildRate, isUnitKind } from "../../model/economy.ts";
import { UNIT_KINDS, UNITS } from "../../model/table.ts";
import { cityFault } from "../../view/city-faults.ts";
import { type KnownCity, ownCities } from "../../view/view.ts";
import type { Desk } from "../orders/desk.ts";
import { buildOf } from "../orders/draft.ts";
import { FORECAST_TURNS, forecast } from "../orders/production.ts";
import { count, describeCity, ROLES } from "../words.ts";
import { UnitSymbol } from "./symbol.tsx";

export function CitiesPanel({ desk }: { desk: Desk }): JSX.Element {
  const view = desk.view.value;
  const due = forecast(view, desk.draft.value);
  const cities = ownCities(view).sort(
    (a, b) => Number(a.build !== null) - Number(b.build !== null) || b.industry - a.industry,
  );
  const open = cities.find(({ tile }) => tile === desk.spotlight.value) ?? cities[0];
  return (
    <section class="stack-of" aria-label="Cities">
      {cities.map((city) => (
        <CityCard key={city.tile} desk={desk} city={city} turns={due.get(city.tile)} open={city === open} />
      ))}
      <p class="note">
        Cities share one pool of Works and Manpower, and older builds are paid first. Changing a build gives back what
        was paid.
      </p>
    </section>
  );
}

interface CityProps {
  readonly desk: Desk;
  readonly city: KnownCity;
  readonly turns: number | undefined;
  readonly open: boolean;
}

function CityCard({ desk, city, turns, open }: CityProps): JSX.Element {
  const wanted = buildOf(desk.draft.value, city).build;
  const build = wanted && isUnitKind(wanted) ? wanted : null;
  const progress = build === city.build ? city.progress : 0;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (open) card.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  const when = turns === undefined ? `over ${FORECAST_TURNS} turns` : count(turns, "turn");
  return (
    <article ref={card} class="city" aria-label={city.name}>
      <button type="button" class="quiet" aria-expanded={open} onClick={() => desk.show(city.tile)}>
        <span class="row-text">
          <b>{city.name}</b>
          <small class={build ? "muted" : "warn"}>
            {build
              ? `${UNITS[build].name} in ${when} · ${progress}/${UNITS[build].works} Works`
              : "Idle: choose a build"}
          </small>
        </span>
        {build && <UnitSymbol kind={build} seat={city.owner} />}
      </button>
      {build && (
        <div class="meter">
          <i style={`width:${(100 * progress) / UNITS[build].works}%`} />
        </div>
      )}
      {open && <BuildPicker desk={desk} city={city} />}
    </article>
  );
}

function BuildPicker({ desk, city }: Pick<CityProps, "desk" | "city">): JSX.Element {
  const orders = buildOf(desk.draft.value, city);
  const change = (changes: Partial<typeof orders>): void => {
    desk.give({ cities: [{ ...orders, ...changes }] });
  };
  return (
    <>
      <fieldset class="builds" aria-label={`Build in ${city.name}`}>
        {UNIT_KINDS.map((kind) => {
          const { name, works, manpower, industry } = UNITS[kind];
          const fault = cityFault(desk.view.value, { city: city.tile, build: kind });
          return (
            <button
              key={kind}
              type="button"
              aria-pressed={kind === orders.build}
              disabled={fault !== undefined}
              title={`${ROLES[kind]} ${works} Works and ${manpower} Manpower.`}
              onClick={() => change({ build: kind, repeat: orders.repeat || !orders.build })}
            >
              <UnitSymbol kind={kind} seat={city.owner} size={28} />
              <span class="row-text">
                {name}
                <small class="muted">{fault ? `Industry ${industry}` : `${works} W · ${manpower} M`}</small>
              </span>
            </button>
          );
        })}
      </fieldset>
      <div class="spread">
        <label>
          <input
            type="checkbox"
            checked={orders.repeat}
            disabled={!orders.build}
            onChange={() => change({ repeat: !orders.repeat })}
          />{" "}
          Repeat
        </label>
        <button type="button" class="quiet" disabled={!orders.build} onClick={() => change({ build: null })}>
          Build nothing
        </button>
      </div>
      <p class="note">
        {describeCity(city)} · spends up to {buildRate(city)} Works a turn
      </p>
    </>
  );
}
