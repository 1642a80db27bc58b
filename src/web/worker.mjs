// The library, on a thread of its own. Each message names one of the jobs, and gives its options.
import { LeaperError, load } from 'leaper';
import { Jobs } from './jobs.mjs';
import { Refusal } from './refusal.mjs';

/** @import { Options } from './options.mjs' */

/** @type {string[]} */
const warnings = [];

const ready = load({ onWarning: ({ message }) => warnings.push(message) }).then(
  (leaper) => new Jobs(leaper, warnings),
);

/**
 * @param {Jobs} jobs
 * @param {{ job: keyof Jobs, options: Options }} message
 */
function serve(jobs, { job, options }) {
  warnings.length = 0;
  try {
    return { value: jobs[job](options) };
  } catch (error) {
    if (error instanceof LeaperError) return { refusal: error.message, fix: error.fix };
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

self.onmessage = ({ data }) =>
  ready.then((jobs) => postMessage(serve(jobs, data))).catch(reportError);
