// The processes of one run. Each carries a mark in its environment, because a browser's helpers
// leave its process group, and outlive it.
import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const MARK = 'SJOELBAK_ENGINE_RUN';
const MOST_MEGABYTES = 3000;
const MOST_PROCESSES = 60;

/** Those of one run, or else of any. A process that has ended has no environment. */
export const marked = (run = '') =>
  readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        if (!readFileSync(`/proc/${pid}/environ`, 'latin1').includes(`${MARK}=${run}`)) return [];
        const status = readFileSync(`/proc/${pid}/status`, 'latin1');
        const megabytes = Number(/VmRSS:\s+(\d+)/.exec(status)?.[1] ?? 0) / 1024;
        return [{ pid: Number(pid), name: /Name:\s+(.*)/.exec(status)[1], megabytes }];
      } catch {
        return [];
      }
    });

export class Run {
  output = '';
  peakMegabytes = 0;
  /** Rejects when a program exits early, or the run passes its caps. */
  failed;
  #fail;
  #home;
  #watch = setInterval(() => this.#weigh(), 250);

  /** `home` is a folder of this run's own, and names it. */
  constructor(home) {
    this.#home = home;
    this.failed = new Promise((_, reject) => (this.#fail = reject));
    this.failed.catch(() => {});
    // If the test runner is stopped, nothing may stay behind either.
    process.once('exit', () => this.#signal('SIGKILL'));
  }

  start([command, ...args], env = {}) {
    const child = spawn(command, args, {
      stdio: ['ignore', 'pipe', 'pipe'],
      env: { PATH: process.env.PATH, HOME: this.#home, [MARK]: this.#home, ...env },
    });
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (this.output = (this.output + text).slice(-20_000)));
    child.on('error', this.#fail);
    child.on('exit', (code, signal) =>
      this.#fail(new Error(`${command} ended: ${code ?? signal}`)),
    );
    return child;
  }

  /** Gives what would not end. */
  async end() {
    for (const signal of ['SIGTERM', 'SIGKILL']) {
      const deadline = Date.now() + 5000;
      while (marked(this.#home).length > 0 && Date.now() < deadline) {
        this.#signal(signal);
        await sleep(200);
      }
    }
    clearInterval(this.#watch);
    return marked(this.#home);
  }

  #signal(signal) {
    for (const { pid } of marked(this.#home)) {
      try {
        process.kill(pid, signal);
      } catch {
        // It has just ended by itself.
      }
    }
  }

  // A limit on address space would not do: the engines reserve far more than they use.
  #weigh() {
    const all = marked(this.#home);
    const megabytes = Math.round(all.reduce((sum, each) => sum + each.megabytes, 0));
    this.peakMegabytes = Math.max(this.peakMegabytes, megabytes);
    if (megabytes <= MOST_MEGABYTES && all.length <= MOST_PROCESSES) return;
    this.#fail(new Error(`The browser was stopped at ${megabytes} MB in ${all.length} processes.`));
    this.#signal('SIGKILL');
  }
}
