/** Choosing what one city builds. */
import { Factory, Landmark, TrendingUp } from "lucide-preact";
import type { JSX } from "preact";
import type { Seat } from "../../../../core/game.ts";
import { buildRate, isUnitKind, priceOf } from "../../model/economy.ts";
import type { CityOrders } from "../../model/orders.ts";
import { type Build, PROJECTS, RULES, UNIT_KINDS, UNITS } from "../../model/table.ts";
import { buildFault } from "../../view/city-faults.ts";
import type { KnownCity, View } from "../../view/view.ts";
import type { Desk } from "../orders/desk.ts";
import { buildOf } from "../orders/draft.ts";
import { repeatsByDefault } from "../orders/government.ts";
import { buildName, paybackTurn, progressOf } from "../orders/production.ts";
import { sidesBeaten } from "../story/race.ts";
import { percent, ROLES } from "../words.ts";
import { UnitSymbol } from "./symbol.tsx";

export interface CityProps {
  readonly desk: Desk;
  readonly city: KnownCity;
}

const ICONS = { industry: Factory, expansion: TrendingUp, greatWork: Landmark };

export function BuildSymbol({ build, seat }: { build: Build; seat: Seat }): JSX.Element {
  if (isUnitKind(build)) return <UnitSymbol kind={build} seat={seat} size={26} />;
  const Icon = ICONS[build];
  return <Icon class="project" size={20} />;
}

export function BuildPicker({ desk, city }: CityProps): JSX.Element {
  const [view, foreseen] = [desk.view.value, desk.foreseen.value];
  const { build, repeat, feeds } = buildOf(desk.draft.value, city);
  const drafted = foreseen.board.cities.get(city.tile) ?? city;
  const progress = build && progressOf(foreseen, drafted, build);
  const change = (changes: Partial<CityOrders>): boolean => desk.give({ cities: [{ city: city.tile, ...changes }] });
  const projects = PROJECTS.filter(
    (each) => each !== "greatWork" || (view.opening.schedule.greatWork && city.landmark),
  );
  return (
    <>
      <fieldset class="builds" aria-label={`Build in ${city.name}`}>
        {[...UNIT_KINDS, ...projects].map((each) => {
          const fault = buildFault(view, city, each);
          return (
            <button
              key={each}
              type="button"
              class={isUnitKind(each) ? undefined : "whole"}
              aria-pressed={each === build}
              disabled={fault !== undefined}
              title={fault ? `${city.name} ${fault}.` : purpose(each)}
              onClick={() => change({ build: each, repeat: repeatsByDefault(each) && (repeat || !build) })}
            >
              <BuildSymbol build={each} seat={city.owner} />
              <span class="row-text">
                {each === "industry" && !fault ? `Industry ${city.industry + 1}` : buildName(each)}
                <Terms view={view} city={city} build={each} fault={fault} />
              </span>
            </button>
          );
        })}
      </fieldset>
      {progress && (
        <p class="note">
          {purpose(build)} {progress.paid} of {progress.price} Works paid, at up to{" "}
          {buildRate(drafted, view.opening.schedule)} a turn.
        </p>
      )}
      <div class="spread">
        <label>
          <input
            type="checkbox"
            checked={repeat}
            disabled={!build || build === "greatWork"}
            onChange={() => change({ build, repeat: !repeat })}
          />{" "}
          Repeat
        </label>
        <button type="button" class="quiet" disabled={!build} onClick={() => change({ build: null })}>
          Build nothing
        </button>
      </div>
      <label>
        <input type="checkbox" checked={feeds} onChange={() => change({ feeds: !feeds })} /> Feeds Postings{" "}
        <small class="muted">when it has no build</small>
      </label>
    </>
  );
}

function purpose(build: Build): string {
  if (build === "cadre") return `${ROLES.cadre} Each costs more than the last.`;
  if (isUnitKind(build)) return ROLES[build];
  const { industryBonus, buildRate, expansion } = RULES.economy;
  return {
    industry: `A level adds ${percent(industryBonus)} to the city's output, and ${buildRate} Works a turn to what it can spend.`,
    expansion: `The city makes ${expansion.yield} more Works a turn, for good.`,
    greatWork: "Finishing it wins the game. Everyone sees it rise, and capture halves it.",
  }[build];
}

interface TermsProps {
  readonly view: View;
  readonly city: KnownCity;
  readonly build: Build;
  readonly fault: string | undefined;
}

/** A build's price and what it brings, or else why it cannot be had. */
function Terms({ view, city, build, fault }: TermsProps): JSX.Element {
  const begun = build === city.build && city.progress > 0;
  const { works, manpower } = begun
    ? { works: city.price, manpower: city.manpowerPaid }
    : priceOf(view.board, city, build);
  if (isUnitKind(build))
    return <small class="muted">{fault ? `Industry ${UNITS[build].industry}` : `${works} W · ${manpower} M`}</small>;
  if (fault) return <small class="muted">It {fault}</small>;
  if (build === "expansion") {
    const turn = paybackTurn(view, city);
    return turn < view.opening.schedule.horizon ? (
      <small class="muted">
        {works} W · pays back by turn {turn} at best
      </small>
    ) : (
      <small class="muted">
        {works} W · <span class="warn">no payback before the Horizon</span>
      </small>
    );
  }
  if (build === "greatWork")
    return (
      <small class="muted">
        {works - view.scores[view.side].sunk} W to go ·{" "}
        {sidesBeaten(view, "greatWork").includes(view.side) ? (
          <span class="warn">too late to finish</span>
        ) : (
          "wins the game"
        )}
      </small>
    );
  const unlocked = UNIT_KINDS.filter((kind) => UNITS[kind].industry === city.industry + 1).map(buildName);
  return (
    <small class="muted">
      {works} W · {unlocked.length > 0 ? `unlocks ${unlocked.join(", ")}` : "more output, faster builds"}
    </small>
  );
}
