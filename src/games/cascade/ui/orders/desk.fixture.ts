/** A desk on a small position, with the real rules behind it. Units are named by their places in the position. */
import { signal } from "@preact/signals";
import { makeCamera } from "../../../../ui/camera.ts";
import { at, scene } from "../../rules/scene.fixture.ts";
import { dispatch } from "../../view/dispatch.ts";
import { answersToAll, answersToOne } from "./answers.ts";
import { Desk } from "./desk.ts";

export function sit(position) {
  const game = scene(position);
  const desk = new Desk(game.views[0], signal(makeCamera(24, 20, { x: 0, y: 0 }, 40)), () => {});
  const item = (cause) => dispatch(desk.foreseen.value, game.update(0)).items.find((each) => each.cause === cause);
  return {
    game,
    desk,
    item,
    select: (...units) => desk.select(units.map((n) => game.known(0, n).id)),
    click: (x, y) => desk.pick(at(x, y), { shift: false, secondary: false }),
    unit: (n) => desk.foreseen.value.board.units[game.known(0, n).id],
    answer(cause, label) {
      const answers = [...answersToOne(desk, cause, item(cause).matters[0]), ...answersToAll(desk, item(cause))];
      answers.find((answer) => answer.label === label).run();
    },
    commit() {
      game.play({}, [{ ...desk.draft.value, attending: true }]);
      desk.open({ ...game.views[0] }, undefined);
    },
  };
}

export const ARMY = [
  ["infantry", 0, 2, 15],
  ["scout", 0, 3, 15],
];
