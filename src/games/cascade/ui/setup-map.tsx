/** Choosing the map: one of the classes, or a map file. */
import { FileUp } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAP_CLASS_NAMES } from "../maps/index.ts";
import { classChoice, duration, type MapChoice, readMapFile } from "./map-choice.ts";
import { span } from "./words.ts";

interface MapsProps {
  readonly chosen: MapChoice;
  onChoose(choice: MapChoice): void;
}

/** A file that is refused changes nothing. */
export function Maps({ chosen, onChoose }: MapsProps): JSX.Element {
  const [loaded, setLoaded] = useState<MapChoice>();
  const [fault, setFault] = useState<string>();
  const load = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    const read = await readMapFile(file);
    // The same file may be picked again once it is mended.
    input.value = "";
    setFault(read.ok ? undefined : read.reason);
    if (!read.ok) return;
    setLoaded(read.value);
    onChoose(read.value);
  };
  const choices = [...MAP_CLASS_NAMES.map(classChoice), ...(loaded ? [loaded] : [])];
  return (
    <fieldset class="map-classes">
      <legend class="eyebrow">Map</legend>
      {choices.map((choice, index) => (
        <MapCard key={index} choice={choice} chosen={choice.map === chosen.map} onChoose={() => onChoose(choice)} />
      ))}
      <div class="map-file">
        <label class="button">
          <FileUp size={15} /> Load a map file
          <input type="file" onChange={({ currentTarget }) => load(currentTarget)} />
        </label>
        {fault && (
          <p class="bad" role="alert">
            {fault}
          </p>
        )}
      </div>
    </fieldset>
  );
}

function MapCard({ choice, chosen, onChoose }: { choice: MapChoice; chosen: boolean; onChoose(): void }): JSX.Element {
  const { title, width, height, cities, seats, schedule, minutes } = choice;
  return (
    <label class="map-class">
      <input type="radio" name="map" checked={chosen} onChange={onChoose} />
      <h2>{title}</h2>
      <b>{minutes === undefined ? "Your map file" : duration(minutes)}</b>
      <span class="muted">
        {width}×{height} · {cities} cities
        <br />
        {span(seats.least, seats.most)} seats · {schedule.horizon} turns
      </span>
    </label>
  );
}
