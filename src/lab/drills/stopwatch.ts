/**
 * Starts timing a turn, and gives the seconds of work so far, leaving out what other programs took from it.
 *
 * Node tells only the whole process's CPU time, which counts the other threads too. Neither that nor the clock is
 * ever less than this thread's own time, so the lesser is taken. Work `outside` the process has only the clock.
 */
export function stopwatch(outside = false): () => number {
  const [began, used] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(used);
    return Math.min((performance.now() - began) / 1e3, outside ? Infinity : (user + system) / 1e6);
  };
}
