/** What the app calls the occupants of a record's seats. */
import type { Occupant } from "../../core/record/format.ts";
import { type GameName, offerOf } from "../catalogue.ts";
import { capitalised } from "../complaint.ts";
import type { Company } from "./store.ts";

const MAX_NAME_LENGTH = 24;

/** The first person is the reader. Seats that would share a name are numbered. */
export function companyOf(game: GameName, seats: readonly Occupant[]): Company {
  const person = seats.findIndex(({ kind }) => kind === "person");
  const plain = seats.map(({ name }, seat) =>
    seat === person ? "You" : (offerOf(game, name)?.title ?? capitalised(name.slice(0, MAX_NAME_LENGTH))),
  );
  const names = plain.map((name, seat) => {
    const namesakes = [...plain.keys()].filter((other) => plain[other] === name);
    return namesakes.length > 1 ? `${name} ${namesakes.indexOf(seat) + 1}` : name;
  });
  return { game, names, seat: person < 0 ? undefined : person };
}
