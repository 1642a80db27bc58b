// Has a worker do the page's jobs, one at a time. A search cannot be interrupted there, so it
// is stopped by ending the worker.
import script from 'generated/worker.txt';
import { valueOf } from './refusal.mjs';

/** @import { Jobs } from './jobs.mjs' */
/** @import { Options } from './options.mjs' */

/**
 * Rejects with a Refusal if the library refuses the job.
 * @typedef {<Job extends keyof Jobs>(job: Job, options: Options) => Promise<ReturnType<Jobs[Job]>>} Run
 */
/** @typedef {{ job: keyof Jobs, options: Options }} Message */

/** A run that is no longer wanted may take this long to end, which spares starting a new worker. */
const GRACE_MS = 150;

/** WebAssembly never gives memory back, so a worker that ran for this long is replaced. */
const LONG_RUN_MS = 1000;

const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));

export class Runner {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  #keepsWorker;

  /** @param {{ keepsWorker?: boolean }} [options] It is for a worker whose results are used again. */
  constructor({ keepsWorker = false } = {}) {
    this.#keepsWorker = keepsWorker;
  }

  /**
   * Gives a way to run jobs, which rejects with the signal's reason once that is aborted.
   * @param {AbortSignal} [signal]
   * @returns {Run}
   */
  until(signal) {
    return (job, options) => this.#enqueue({ job, options }, signal).then(valueOf);
  }

  /**
   * @param {Message} request
   * @param {AbortSignal} [signal]
   */
  async #enqueue(request, signal) {
    const reply = this.#queue.then(() => this.#send(request, signal));
    this.#queue = Promise.allSettled([reply]);
    await this.#queue;
    signal?.throwIfAborted();
    return reply;
  }

  /**
   * @param {Message} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<object>}
   */
  #send(request, signal) {
    signal?.throwIfAborted();
    const worker = (this.#worker ??= new Worker(address));
    const began = performance.now();
    let timer = 0;
    let onAbort = () => {};
    return new Promise((resolve, reject) => {
      /** @param {string} why */
      const abandon = (why) => {
        this.retire();
        reject(new Error(why));
      };
      onAbort = () => void (timer = window.setTimeout(abandon, GRACE_MS, 'stopped'));
      signal?.addEventListener('abort', onAbort);
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => abandon(`leaper could not run in this browser: ${event.message}`);
      worker.postMessage(request);
    }).finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', onAbort);
      if (!this.#keepsWorker && performance.now() - began > LONG_RUN_MS) this.retire();
    });
  }

  /** Ends the worker. The next job starts another. */
  retire() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
