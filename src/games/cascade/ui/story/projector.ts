/** Runs a playback against the clock. Someone who has asked for reduced motion goes straight to its end. */
import { computed, type Signal, signal } from "@preact/signals";
import { between, type Camera, type Point, reveal } from "../../../../ui/camera.ts";
import { centreOf, type Scene } from "../map/scene.ts";
import type { Chapter } from "./chronicle.ts";
import { focusAt, makePlayback, toldAt } from "./playback.ts";
import { stageOf } from "./stage.ts";

export const SPEEDS = [0.5, 1, 2, 4];
/** The camera covers most of the way to a fight in this time. */
const GLIDE_MS = 110;

export class Projector {
  readonly speed = signal(1);
  /** The scene of the moment, and the share of the playback that has gone by; nothing when none is running. */
  readonly scene = signal<Scene | undefined>(undefined);
  readonly progress = signal(0);
  /** How many of the turn's events have been shown. */
  readonly told = signal(0);
  readonly running = computed(() => this.scene.value !== undefined);
  private request = 0;

  play(chapter: Chapter, camera: Signal<Camera>): void {
    this.stop();
    const playback = makePlayback(chapter);
    if (playback.length === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const sceneAt = stageOf(playback);
    let [time, last] = [0, performance.now()];
    const tick = (): void => {
      const elapsed = (performance.now() - last) * this.speed.peek();
      [time, last] = [time + elapsed, performance.now()];
      this.scene.value = time < playback.length ? sceneAt(time) : undefined;
      if (time >= playback.length) return;
      this.progress.value = time / playback.length;
      this.told.value = toldAt(playback, time);
      const focus = focusAt(playback, time);
      if (focus !== undefined)
        glide(camera, centreOf(chapter.after.board.grid, focus), Math.min(1, elapsed / GLIDE_MS));
      this.request = requestAnimationFrame(tick);
    };
    tick();
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    this.scene.value = undefined;
  }
}

function glide(camera: Signal<Camera>, toward: Point, part: number): void {
  const now = camera.peek();
  camera.value = { ...now, centre: between(now.centre, reveal(now, toward).centre, part) };
}
