/** CPU time is too coarse for less, and so short a call is seldom interrupted. */
const SHORT_MS = 1;

/**
 * Milliseconds that `work` takes. Wall time also counts waits for a busy processor, and CPU time
 * also counts the engine's other threads, so the lesser of the two is the closer.
 */
export function timeOf(work: () => unknown): number {
  const cpuBefore = process.cpuUsage();
  const before = performance.now();
  work();
  const wall = performance.now() - before;
  if (wall < SHORT_MS) return wall;
  const { user, system } = process.cpuUsage(cpuBefore);
  return Math.min(wall, (user + system) / 1000);
}
