/** What an attack or a bombardment would do, with the workings. */
import type { JSX } from "preact";
import { toScreen } from "../../../../ui/camera.ts";
import { lineUnitsAt, stackAt } from "../../model/board.ts";
import { bombardDisorder, bombardLoss, DRAWS, effective } from "../../model/clash.ts";
import { distance } from "../../model/grid.ts";
import { ARMOUR_GOING, CITY, terrainOf } from "../../model/ground.ts";
import { bestDefender, coverOf } from "../../model/odds.ts";
import { type Fitness, isCutOff, NEUTRAL } from "../../model/pieces.ts";
import { RULES, UNITS } from "../../model/table.ts";
import { approach } from "../../view/approach.ts";
import { likelyCase } from "../../view/predictor.ts";
import type { AttackPreview } from "../../view/preview.ts";
import { EXACT, type View } from "../../view/view.ts";
import { census } from "../dispatch-words.ts";
import { centreOf } from "../map/scene.ts";
import type { Desk } from "../orders/desk.ts";
import type { Outlook, Strike } from "../orders/outlook.ts";
import { capitalise, chances, count, percent, placeName, span, unitName } from "../words.ts";
import { Barrage, FlakNote, Raid, type StrikeProps } from "./barrage.tsx";

const CARD_WIDTH = 290;

/** The strike under the pointer, on the side of the target away from the attacker if there is room. */
export function HoverStrike({ desk, outlook }: { desk: Desk; outlook: Outlook }): JSX.Element | null {
  const strike = outlook.proposed.value;
  if (!strike) return null;
  const [view, camera] = [desk.view.value, desk.camera.value];
  const { x, y } = centreOf(view.board.grid, strike.target);
  const gap = 1.6 + (strike.order.do === "barrage" ? RULES.rockets.blast : 0);
  const east = toScreen(camera, { x: x + gap, y });
  const west = toScreen(camera, { x: x - gap, y }).x - CARD_WIDTH;
  const eastward = west < 0 || (x > view.board.grid.x[strike.unit.tile] && east.x + CARD_WIDTH < camera.width);
  const top = Math.max(8, Math.min(camera.height - 400, east.y - 150));
  return (
    <div class="panel strike-hover" style={`width:${CARD_WIDTH}px;left:${eastward ? east.x : west}px;top:${top}px`}>
      <StrikeCard view={view} strike={strike} />
    </div>
  );
}

export function StrikeCard({ view, strike }: StrikeProps): JSX.Element {
  const { attack, order, unit } = strike;
  const [name, Card] =
    order.do === "barrage"
      ? ["Barrage", Barrage]
      : order.do === "strike"
        ? ["Raid", Raid]
        : unit.type.range > 0
          ? ["Bombardment", Bombardment]
          : ["Attack", Overrun];
  return (
    <section class="strike" aria-label={`${name} preview`}>
      {attack ? <Attack view={view} strike={strike} attack={attack} /> : <Card view={view} strike={strike} />}
    </section>
  );
}

function Overrun({ view, strike: { unit, target } }: StrikeProps): JSX.Element {
  return (
    <>
      <h3>
        {unitName(view, unit)} overruns {placeName(view, target)}
      </h3>
      <p class="strike-odds">
        <b class="good">No fight</b>
        <span>entering destroys {census(stackAt(view.board, target))}</span>
      </p>
      <ul class="strike-notes">
        {!approach(view, unit, target)?.inReach && <li class="warn">Out of reach this turn.</li>}
        <li>It may move off, or be joined by an escort, before you get there.</li>
      </ul>
    </>
  );
}

function Attack({ view, strike, attack }: StrikeProps & { attack: AttackPreview }): JSX.Element {
  const { pLow, pHigh, low, high, retreat } = attack;
  const { defender } = low;
  const exact = stackAt(view.board, strike.target).every(({ sight }) => sight === EXACT);
  const between = (a: number, b: number): string => span(Math.min(a, b), Math.max(a, b));
  return (
    <>
      <h3>
        {unitName(view, strike.unit)} attacks {unitName(view, defender)}
      </h3>
      <p class="strike-odds">
        <b class={pLow >= 600 ? "good" : pHigh >= 250 ? "warn" : "bad"}>{chances(attack)}</b>
        <span>to break it, {exact ? "exactly" : "under fog"}</span>
      </p>
      <div class="meter">
        <i style={`width:${percent(pHigh)};opacity:.4`} />
        <i style={`width:${percent(pLow)}`} />
      </div>
      <dl class="workings">
        <Line sum label="Your share of the fight" value={`${between(low.share / 10, high.share / 10)}%`} />
        <Line sum label="You lose" value={span(...attack.attackerLoss)} />
        <Line sum label="It loses" value={span(...attack.defenderLoss)} />
        <Line sum label="Attack" value={low.attack + low.support} />
        {attackLines(view, strike, attack).map(([label, value]) => (
          <Line key={label} label={label} value={value} />
        ))}
        <Line sum label="Defence" value={between(low.defence, high.defence)} />
        {defenceLines(view, strike, attack).map(([label, value]) => (
          <Line key={label} label={label} value={value} />
        ))}
      </dl>
      <ul class="strike-notes">
        {!attack.inReach && <li class="warn">Out of reach this turn.</li>}
        {attack.from !== strike.unit.tile && <li>Reactions may wear you down as you close in.</li>}
        {attack.withdraws && <li class="warn">It is set to withdraw rather than fight.</li>}
        {retreat === undefined ? (
          <li class="good">
            No retreat: if it breaks, it {defender.owner === NEUTRAL ? "surrenders" : "is destroyed"}.
          </li>
        ) : (
          <li>If it breaks, it retreats to {placeName(view, retreat)}.</li>
        )}
        {defender.owner !== NEUTRAL && (
          <li>{attack.actsFirst ? "You act first, unless it marches." : "It acts first, and may be gone."}</li>
        )}
        {pHigh === 0 && <li class="muted">Shell it, wear it down, or bring friends beside it to support.</li>}
      </ul>
    </>
  );
}

type Working = readonly [label: string, value: string];

/** What losses and disorder leave of a unit's figures. Supply has a line of its own. */
function wear(fitness: Fitness): number {
  return effective(100, { ...fitness, unsupplied: 0 }) / 100;
}

function attackLines(view: View, { unit, target }: Strike, { low }: AttackPreview): Working[] {
  const { armoured } = low.defender.type;
  const ground = view.board.ground[target];
  const lines: Working[] = [
    [unit.type.name + (armoured ? " against Armour" : ""), `${armoured ? unit.type.attackArmour : unit.type.attack}`],
  ];
  if (unit.type.armoured && ARMOUR_GOING[ground] < 1000)
    lines.push([`Into ${terrainOf(ground)}`, `×${ARMOUR_GOING[ground] / 1000}`]);
  if (wear(unit) < 1) lines.push(["Losses and disorder", `×${wear(unit)}`]);
  if (isCutOff(unit)) lines.push(["Cut off", `×${RULES.clash.cutOff / 1000}`]);
  const helpers = low.supporters.map((friend) => unitName(view, friend)).join(", ");
  return [...lines, helpers ? [`Support: ${helpers}`, `+${low.support}`] : ["No support", ""]];
}

function defenceLines({ board }: View, { unit, target }: Strike, { low, high }: AttackPreview): Working[] {
  const { type } = low.defender;
  const { armoured } = unit.type;
  const lines: Working[] = [
    [type.name + (armoured ? " against Armour" : ""), `${armoured ? type.defenceArmour : type.defence}`],
  ];
  const [worst, best] = [high, low].map(({ fitness }) => wear(fitness)).sort();
  if (worst < 1) lines.push(["Losses and disorder", `×${span(worst, best)}`]);
  if (isCutOff(high.fitness))
    lines.push([
      `${isCutOff(low.fitness) ? "Cut off" : "Perhaps cut off"}, and breaks sooner`,
      `×${RULES.clash.cutOff / 1000}`,
    ]);
  const cover = coverOf(board, low.defender);
  if (cover > 0) lines.push([`${capitalise(terrainOf(board.ground[target]))} cover`, `+${percent(cover)}`]);
  const [least, most] = [high, low].map(({ fitness }) => (fitness.works * RULES.clash.worksCover) / 10).sort();
  if (most > 0) lines.push(["Works", `+${span(least, most)}%`]);
  const others = lineUnitsAt(board, target) - Number(type.line);
  if (others > 0) lines.push([`${count(others, "other")} in the stack`, `+${others * RULES.clash.stackmate}`]);
  return lines;
}

function Bombardment({ view, strike: { unit, target } }: StrikeProps): JSX.Element {
  const { board, turn } = view;
  const victim = bestDefender(board, unit, target, (enemy) => likelyCase(enemy, turn));
  const recovery = RULES.recovery[board.ground[target] === CITY ? "city" : "field"];
  return (
    <>
      <h3>
        {unitName(view, unit)} bombards {placeName(view, target)}
      </h3>
      <p class="strike-odds">
        <b class="good">+{span(bombardDisorder(unit, 0), bombardDisorder(unit, DRAWS - 1))}</b>
        <span>disorder to the whole stack</span>
      </p>
      <dl class="workings">
        {victim && (
          <Line sum label={`${capitalise(unitName(view, victim))} loses`} value={bombardLoss(unit, victim.type)} />
        )}
        <Line sum label="Disorder it sheds each turn" value={recovery.disorder} />
      </dl>
      <ul class="strike-notes">
        {distance(board.grid, unit.tile, target) > unit.type.range && (
          <li class="warn">Out of range, unless it comes nearer.</li>
        )}
        {unit.type === UNITS.bomber && <FlakNote view={view} bomber={unit} target={target} />}
        <li>Guns act late, so this softens it for next turn's attack.</li>
      </ul>
    </>
  );
}

function Line({ label, value, sum }: { label: string; value: string | number; sum?: boolean }): JSX.Element {
  return (
    <div class={sum ? "sum" : undefined}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}
