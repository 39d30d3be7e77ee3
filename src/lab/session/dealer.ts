/**
 * Shares a venue among series. A free lane goes to the series with the fewest batches under way, and among equals to
 * the one that has waited longest, so no series plays ahead of its verdict while another has none of the lanes.
 */
import type { Tally } from "../matches/tally.ts";
import type { Series } from "./series.ts";
import type { Venue } from "./venue.ts";

export class Dealer {
  private readonly venue: Venue;
  /** Longest wait first. */
  private readonly queue = new Set<Series>();
  private busy = 0;
  private open = true;

  constructor(venue: Venue) {
    this.venue = venue;
  }

  async play(series: Series): Promise<Tally> {
    if (!this.open) throw new Error("the session is over");
    this.queue.add(series);
    try {
      series.start();
      this.deal();
      return await series.ended;
    } finally {
      this.queue.delete(series);
    }
  }

  /** Every series that is under way keeps what it has, and rejects. */
  interrupt(): void {
    for (const series of this.queue) series.interrupt();
    this.close();
  }

  /** A series that nobody waited for is dropped without a word. */
  close(): void {
    this.open = false;
    this.queue.clear();
  }

  private deal(): void {
    while (this.busy < this.venue.lanes) {
      const series = this.neediest();
      if (!series) return;
      this.queue.delete(series);
      this.queue.add(series);
      this.busy++;
      series.playBatch(this.venue).then((hear) => {
        this.busy--;
        if (this.open) hear();
        this.deal();
      });
    }
  }

  private neediest(): Series | undefined {
    let best: Series | undefined;
    for (const series of this.queue) {
      if (series.wantsMore(this.venue.lanes) && series.underWay < (best?.underWay ?? Infinity)) best = series;
      if (best?.underWay === 0) break;
    }
    return best;
  }
}
