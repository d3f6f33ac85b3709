/** Waiting, animating, and not asking faster than the server can answer. */

/** @param {number} ms @returns {Promise<void>} */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Call `draw` with a share that eases from 0 to 1, until the time is up or `stopped`.
 * @param {number} ms @param {() => boolean} stopped @param {(share: number) => void} [draw]
 */
export async function tween(ms, stopped, draw) {
  const start = performance.now();
  for (let gone = 0; gone < ms && !stopped() && !document.hidden; ) {
    draw?.((1 - Math.cos((Math.PI * gone) / ms)) / 2);
    await pause(16);
    gone = performance.now() - start;
  }
}

/** Runs one task at a time. Of those that arrive meanwhile, only the last is kept. */
export class Latest {
  /** @type {(() => Promise<unknown>) | undefined} */ #next;
  #running = false;
  /** Settles when no task is left. */
  idle = Promise.resolve();

  /** @param {number} gap Milliseconds to leave between two tasks. */
  constructor(gap) {
    this.gap = gap;
  }

  /** @param {() => Promise<unknown>} task It must not reject. */
  run(task) {
    this.#next = task;
    if (!this.#running) this.idle = this.#drain();
  }

  async #drain() {
    this.#running = true;
    while (this.#next) {
      const task = this.#next;
      this.#next = undefined;
      await Promise.all([task(), pause(this.gap)]);
    }
    this.#running = false;
  }
}
