/** The ways of laying a drill out, which keep an agent from passing by the luck of a tie-break or of its seat. */
import type { Rotation } from "../suite/drills.ts";

/** Every turn of the map, plain and mirrored, from either seat. Neighbours in the list differ, so a short run is varied. */
export function rotationsOf(turnings = 1): Rotation[] {
  return Array.from({ length: 4 * turnings }, (_, index) => {
    const turned = index % turnings;
    const variant = (Math.floor(index / turnings) + turned) % 4;
    return { turned, mirrored: variant >= 2, swapped: variant % 2 === 1 };
  });
}

export function describeRotation({ turned, mirrored, swapped }: Rotation, turnings = 1): string {
  const degrees = Math.round((360 * turned) / turnings);
  const changes = [mirrored && "mirrored", turned > 0 && `turned ${degrees}°`, swapped && "seats swapped"];
  return changes.filter(Boolean).join(", ") || "as written";
}
