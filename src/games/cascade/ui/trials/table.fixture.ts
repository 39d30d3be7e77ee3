/** The play screen on a small position, with the real rules behind it and an enemy that passes. */
import "../../../../ui/theme.css";
import { h, render } from "preact";
import { scene } from "../../rules/scene.fixture.ts";
import { cascadeUi } from "../index.ts";

export const table = { draft: undefined, refusal: undefined };

/** `passes` turns go by with no orders before the screen opens. */
export function mount(position, passes = 0) {
  const game = scene(position);
  let updates = [game.update(0)];
  for (let turn = 0; turn < passes; turn++) {
    game.play();
    updates.push(game.update(0));
  }
  const commit = async (orders) => {
    if (table.refusal) return table.refusal;
    game.play({}, [orders]);
    updates = [...updates, game.update(0)];
    table.draft = undefined;
    show();
  };
  const onDraft = (draft) => {
    table.draft = draft;
  };
  const show = () =>
    render(
      h(cascadeUi.Play, { updates, names: ["You", "<b>Foe</b>"], draft: table.draft, onDraft, commit }),
      document.body,
    );
  show();
}
