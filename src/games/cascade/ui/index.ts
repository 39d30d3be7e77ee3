/** Cascade's screens. They draw a seat's updates, and never see the rules or a world. */
import type { GameUi } from "../../../ui/game-ui.ts";
import type { Orders } from "../model/orders.ts";
import type { Update } from "../view/update.ts";
import { bigger, quickStart } from "./lineup.ts";
import { Picture } from "./picture.tsx";
import { Play } from "./play.tsx";
import { Replay } from "./replay.tsx";
import { Setup } from "./setup.tsx";
import { summarise, turnsBefore } from "./story/summary.ts";
import "./screens.css";
import "./map/floats.css";
import "./map/layers.css";
import "./mind/mind.css";
import "./panels/panels.css";
import "./panels/cities.css";
import "./panels/report.css";
import "./panels/victory.css";
import "./panels/dispatch.css";
import "./panels/standing.css";
import "./panels/units.css";
import "./setup.css";

export const cascadeUi: GameUi<Update, Orders> = {
  title: "Cascade",
  tagline: "An operational wargame under fog. Every side writes its orders blind, and they all play out together.",
  Picture,
  quickStart,
  bigger,
  Setup,
  Play,
  Replay,
  turnsBefore,
  summarise,
};
