// The page's end of the worker: one request at a time, in the order in which they were made.
import { runtimeUrl } from "./site.js";

/**
 * @typedef {"done" | "stopped" | "not-started" | "crashed"} Ending
 * @typedef {object} Job
 * @property {() => PythonRequest} request Called when the job's turn comes.
 * @property {(message: PythonMessage) => void} hear
 * @property {(ending: Ending) => void} finish
 */

/** @type {Worker | undefined} */
let worker;
/** The first is running. @type {Job[]} */
const jobs = [];
/** What Python is busy with, for the jobs that wait. */
let news = "";

/** @param {Job["request"]} request @param {Job["hear"]} hear @returns {Promise<Ending>} */
export function ask(request, hear) {
  return new Promise((finish) => {
    if (jobs.push({ request, hear, finish }) === 1) startJob();
    else if (news) hear({ type: "waiting", text: news });
  });
}

/** Ending the worker is the one way to stop any loop. The next request starts another. */
export function stop(/** @type {Ending} */ ending = "stopped") {
  worker?.terminate();
  worker = undefined;
  news = "";
  for (const job of jobs.splice(0)) job.finish(ending);
}

function startJob() {
  if (!worker) {
    const started = (worker = new Worker(runtimeUrl("worker.js"), { type: "module" }));
    worker.onmessage = ({ data }) => worker === started && receive(data);
    worker.onerror = () => worker === started && stop("not-started");
  }
  worker.postMessage(jobs[0].request());
}

/** @param {PythonMessage} message */
function receive(message) {
  if (message.type === "not-started" || message.type === "crashed") return stop(message.type);
  if (message.type === "done") {
    news = "";
    jobs.shift()?.finish("done");
    if (jobs.length) startJob();
    return;
  }
  jobs[0]?.hear(message);
  if (message.type === "waiting") news = message.text;
  else if (message.type === "begin") news = "Waiting for another cell, which is still running…";
  else return;
  for (const job of jobs.slice(1)) job.hear({ type: "waiting", text: news });
}
