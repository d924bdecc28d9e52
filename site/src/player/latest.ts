/**
 * Wraps work that reads what is wanted at the moment it starts. Calls made while it runs come
 * to one more run afterwards, so stale requests never queue up.
 */
export function latestOnly(work: () => Promise<void>): () => void {
  let running = false;
  let wanted = false;
  async function drain() {
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await work();
      }
    } finally {
      running = false;
    }
  }
  return () => {
    wanted = true;
    if (!running) void drain();
  };
}
