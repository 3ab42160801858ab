// The production build in Chromium, with the CPU slowed four times.
import { launch } from '../browser/support/launch.ts';
import { serve } from '../browser/support/server.ts';
import { watchWebGl } from '../browser/support/webgl.ts';
import { figure, printTable, quantile } from './table.js';

const TABLET = {
  viewport: { width: 1024, height: 768 },
  deviceScaleFactor: 2,
  serviceWorkers: 'block',
};

const HEAP_GAMES = [1, 10, 20, 30, 40];

/** Runs in the page. Notes each frame's cost, and how long a release takes to show. */
function instrument() {
  const log = (window.log = { frames: [], releases: [], tracks: [], longTasks: [], draws: 0 });
  /** The ms that a frame's own timers took, by its number. Sounds are set in these. */
  log.timers = {};
  let inFrame = false;
  const wait = setTimeout;
  window.setTimeout = (callback, ms) => {
    if (!inFrame) return wait(callback, ms);
    const frame = log.frames.length;
    return wait(() => {
      const began = performance.now();
      callback();
      log.timers[frame] = (log.timers[frame] ?? 0) + performance.now() - began;
    }, ms);
  };
  let release = null;
  addEventListener(
    'keydown',
    ({ key, timeStamp }) => {
      if (key === ' ' && !document.querySelector('dialog')) release = { at: timeStamp };
    },
    true,
  );

  // A disc has moved once a sprite is drawn just beyond the start, where none lay before.
  const pen = OffscreenCanvasRenderingContext2D.prototype;
  const { drawImage } = pen;
  let furthest = 0;
  pen.drawImage = function (image, ...place) {
    log.draws++;
    // In cm, on the long canvas that has the whole board.
    if (release && this.canvas.width > 4 * this.canvas.height) {
      const centre = (227 * (place[0] + place[2] / 2)) / this.canvas.width - 17;
      if (centre < 40) furthest = Math.max(furthest, centre);
    }
    drawImage.call(this, image, ...place);
  };

  const drawn = () => log.draws + (window.frames3d?.length ?? 0);
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const [began, drawsBefore] = [performance.now(), drawn()];
      furthest = 0;
      inFrame = true;
      callback(time);
      inFrame = false;
      if (drawn() > drawsBefore) log.frames.push(performance.now() - began);
      if (!release || furthest < 12.5) return;
      if (!release.moved) log.releases.push(performance.now() - release.at);
      release.moved = true;
      // By itself the page takes a disc no further than this.
      if (furthest < 15) return;
      log.tracks.push(performance.now() - release.at);
      release = null;
    });
  new PerformanceObserver((list) => {
    log.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
}

/** Runs in the page: resolves when all is still again, and says whether the game is over. */
function watchForStillness() {
  const status = document.querySelector('[role=status]');
  window.still = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (status.ariaBusy === 'true') return;
      observer.disconnect();
      resolve(status.textContent.includes(' 0 discs left'));
    });
    observer.observe(status, { attributes: true });
  });
}

/** Plays by keys and by few calls, because the driver's own work in the page is slowed too. */
async function playGame(page) {
  for (let count = 0, isOver = false; !isOver; count++) {
    await page.evaluate(watchForStillness);
    await page.keyboard.press('2341'[count % 4]);
    // A player looks before letting go.
    await page.waitForTimeout(300);
    await page.keyboard.press('Space');
    isOver = await page.evaluate(() => window.still);
  }
  await page.locator('.final').waitFor();
}

/** Longest first. The observer misses a task with no script in it, such as one that rasters a canvas. */
function tasksIn(trace) {
  const { traceEvents } = JSON.parse(trace);
  const mains = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  return traceEvents
    .filter(({ name, dur }) => name === 'ThreadControllerImpl::RunTask' && dur > 0)
    .filter(({ pid, tid }) => mains.some((main) => main.pid === pid && main.tid === tid))
    .map(({ dur, tdur }) => ({ ms: dur / 1000, cpu: tdur / 1000 }))
    .toSorted((a, b) => b.ms - a.ms);
}

const listed = (tasks) =>
  tasks.length > 0 ? `${tasks.length}, of up to ${Math.round(Math.max(...tasks))} ms` : 0;

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** A game that is ready to play, on a slowed CPU. */
async function openSlowed(browser, url) {
  const page = await browser.newPage(TABLET);
  await page.addInitScript(instrument);
  await page.goto(url);
  await press(page, 'Play');
  await page.getByRole('status').waitFor();
  await page.waitForTimeout(1000);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(
    () => Object.assign(window.log, { frames: [], timers: {}, longTasks: [] }) && null,
  );
  return page;
}

async function measureFrames(browser, url) {
  const page = await openSlowed(browser, url);
  const drawsWhileStill = await page.evaluate(async () => {
    const before = window.log.draws;
    await new Promise((resolve) => setTimeout(resolve, 3000));
    return window.log.draws - before;
  });
  await playGame(page);
  const log = await page.evaluate(() => window.log);
  await page.close();
  return { ...log, drawsWhileStill };
}

/** A game of its own, because tracing slows every frame. */
async function traceGame(browser, url) {
  const page = await openSlowed(browser, url);
  await browser.startTracing(page, { categories: ['toplevel'] });
  await playGame(page);
  const trace = await browser.stopTracing();
  await page.close();
  return tasksIn(trace);
}

async function measure3d(browser, url) {
  const page = await browser.newPage({ ...TABLET, deviceScaleFactor: 1 });
  await page.addInitScript(instrument);
  await page.addInitScript(watchWebGl);
  await page.goto(`${url}#/sjoelen-3d`);
  await press(page, 'Play');
  await page.getByRole('status').waitFor();
  const slides = async (count) => {
    for (let slide = 0; slide < count; slide++) {
      await page.keyboard.press('2341'[slide % 4]);
      await page.keyboard.press('Space');
      await page.waitForTimeout(3000);
    }
  };
  await slides(2);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(() => void (window.log.frames = []));
  await slides(8);
  const measured = await page.evaluate(() => ({
    frames: window.log.frames,
    calls: Math.max(...window.frames3d),
  }));
  await page.close();
  return measured;
}

/** Runs in the page: time goes a hundred times as fast. */
function hurry() {
  const [request, now] = [requestAnimationFrame, performance.now.bind(performance)];
  window.requestAnimationFrame = (callback) => request((time) => callback(100 * time));
  performance.now = () => 100 * now();
}

/** Runs in the page, because each call from the driver would leave a script in the heap. */
async function playByItself() {
  document.querySelector('dialog .main').click();
  for (let count = 0; count < 9 || !document.querySelector('.final'); count++) {
    await new Promise((resolve) => setTimeout(resolve, 30));
    for (const key of ['2341'[count % 4], ' '])
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  }
}

async function measureHeap(browser, url) {
  const page = await browser.newPage({
    serviceWorkers: 'block',
    viewport: { width: 800, height: 450 },
  });
  await page.addInitScript(hurry);
  await page.goto(url);
  await page.getByRole('dialog').waitFor();
  const session = await page.context().newCDPSession(page);
  const sizes = [];
  for (let game = 0; game < HEAP_GAMES.at(-1); game++) {
    await page.evaluate(playByItself);
    await session.send('HeapProfiler.collectGarbage');
    sizes.push((await session.send('Runtime.getHeapUsage')).usedSize / 1e6);
  }
  await page.close();
  return HEAP_GAMES.map((game) => sizes[game - 1]);
}

export default async function bench() {
  const [browser, server] = await Promise.all([launch(), serve()]);
  try {
    const { frames, timers, releases, tracks, longTasks, drawsWhileStill } = await measureFrames(
      browser,
      server.url,
    );
    const tasks = await traceGame(browser, server.url);
    const traced = tasks.map(({ ms }) => ms).filter((ms) => ms > 50);
    const in3d = await measure3d(browser, server.url);
    const heap = await measureHeap(browser, server.url);
    const withSound = frames.map((ms, frame) => ms + (timers[frame] ?? 0));
    const spread = (values) =>
      [0.5, 0.95].map((share) => figure(quantile(values, share), 1)).join(' / ');
    printTable(
      `Chromium ${browser.version()}, 1024 × 768 at 2×, CPU slowed four times, one whole game`,
      [
        ['What', 'Measured', 'Budget'],
        ['Release to first moved frame, median / 95th', `${spread(releases)} ms`, '33.3 ms'],
        ['Release to the track’s first frame, median / 95th', `${spread(tracks)} ms`, ''],
        ['Drawing a frame of 30 discs, median / 95th', `${spread(frames)} ms`, '4 ms'],
        ['The same and the task that sets its sounds', `${spread(withSound)} ms`, ''],
        ['Long tasks, as the page observes them', listed(longTasks), 0],
        ['Long tasks in a trace, with the browser’s own', listed(traced), 0],
        [
          'The longest task there / its time on the CPU',
          `${figure(tasks[0].ms, 0)} / ${figure(tasks[0].cpu, 0)} ms`,
          '',
        ],
        ['A frame in 3D at 1×, script only, median / 95th', `${spread(in3d.frames)} ms`, ''],
        ['WebGL draw calls in a frame', in3d.calls, 30],
        ['Drawing calls in 3 s of stillness', drawsWhileStill, 0],
        [
          `Heap after games ${HEAP_GAMES.join(', ')}`,
          `${heap.map((size) => figure(size, 2)).join(', ')} MB`,
          'level',
        ],
      ],
    );
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
