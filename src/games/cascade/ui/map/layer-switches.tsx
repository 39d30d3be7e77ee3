/** The switches for the map's overlays, their keys, and a legend for each that is on. */
import type { Signal } from "@preact/signals";
import { Map as MapIcon, Radar, Truck } from "lucide-preact";
import type { JSX } from "preact";
import type { Shortcut } from "../../../../ui/shortcuts.tsx";
import { RULES } from "../../model/table.ts";
import type { View } from "../../view/view.ts";
import type { Layer } from "./layers.ts";
import { regionLook } from "./overlays.ts";

/** The overlays that are on. */
export type Layers = Signal<readonly Layer[]>;

const SWITCHES = [
  {
    layer: "supply",
    label: "Supply",
    key: "U",
    Icon: Truck,
    legend: `In supply, as far as is known. ${RULES.supply.cutOffAfter} turns outside it cut a unit off.`,
  },
  {
    layer: "threat",
    label: "Enemy reach",
    key: "R",
    Icon: Radar,
    legend: "Enemies in sight could enter or strike here this turn.",
  },
  {
    layer: "territory",
    label: "Territory",
    key: "Y",
    Icon: MapIcon,
    legend: "Ground in the colour of whoever holds the nearest known city.",
  },
] as const;

function toggle(layers: Layers, layer: Layer): void {
  const on = layers.value;
  layers.value = on.includes(layer) ? on.filter((other) => other !== layer) : [...on, layer];
}

export function layerShortcuts(layers: Layers): Shortcut[] {
  return SWITCHES.map(({ layer, label, key }) => ({
    keys: [key],
    does: `Show or hide ${label.toLowerCase()}`,
    run: () => toggle(layers, layer),
  }));
}

export function LayerSwitches({ layers, view }: { layers: Layers; view: View }): JSX.Element {
  const offered = SWITCHES.filter(({ layer }) => layer !== "threat" || view.seat >= 0);
  const on = offered.filter(({ layer }) => layers.value.includes(layer));
  return (
    <div class="layers">
      <fieldset aria-label="Overlays">
        {offered.map(({ layer, label, key, Icon }) => (
          <button
            key={layer}
            type="button"
            aria-label={label}
            title={`${label} (${key})`}
            aria-pressed={layers.value.includes(layer)}
            onClick={() => toggle(layers, layer)}
          >
            <Icon size={15} /> <span class="wide-only">{label}</span>
          </button>
        ))}
      </fieldset>
      {on.length > 0 && (
        <ul aria-label="Legend">
          {on.map(({ layer, legend }) => {
            const seat = layer === "territory" || view.seat < 0 ? Math.max(0, view.seat) : undefined;
            const { fill, ink, dashed, hatched } = regionLook({ kind: layer, seat });
            const paint = hatched
              ? `repeating-linear-gradient(-45deg,${fill} 0 2px,#0000 2px 5px)`
              : `linear-gradient(${fill} 0 0)`;
            return (
              <li key={layer}>
                <i style={`background:${paint},var(--paper);border:2px ${dashed ? "dashed" : "solid"} ${ink}`} />
                {legend}
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}
