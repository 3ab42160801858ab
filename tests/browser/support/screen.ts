// What is on the screen once the app has come to rest, for tests that do not know what comes next.
import { holdClock } from './app.ts';

/** Runs in the page: `rest()` settles when no worker, write, step back or chunk is awaited. */
function watchWork() {
  let [busy, chunks] = [0, 0];
  const { back } = History.prototype;
  History.prototype.back = function () {
    busy++;
    addEventListener('popstate', () => busy--, { once: true });
    back.call(this);
  };
  const { resume } = AudioContext.prototype;
  AudioContext.prototype.resume = function () {
    busy++;
    return resume.call(this).finally(() => busy--);
  };
  const links = (rel) => [...document.querySelectorAll(`link[rel=${rel}]`)];
  const isQuiet = () =>
    busy + window.transactions + window.unanswered.size === 0 &&
    document.fonts.status === 'loaded' &&
    !document.querySelector('[data-topic=work]') &&
    links('stylesheet').every(({ sheet }) => sheet) &&
    document.querySelector('dialog[open], .playing, main:not(.stage)');
  window.rest = async () => {
    // The test's clock stands still, but an event’s time does not.
    const started = new Event('').timeStamp;
    for (let quiet = 0; quiet < 4; quiet = isQuiet() ? quiet + 1 : 0) {
      if (new Event('').timeStamp > started + 30_000)
        throw new Error('The screen stays empty, or the app stays busy.');
      for (const { href } of links('modulepreload').slice(chunks)) {
        await window.loadChunk(href);
        chunks++;
      }
      await scheduler.postTask(() => {}, { delay: 1, priority: 'background' });
    }
  };
}

/** Runs in the page: `look()` tells what shows, and keeps the controls that it names in `reach`. */
function describeScreen() {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const text = (element) => element?.textContent.replace(/\s+/g, ' ').trim() ?? '';
  const nameOf = (control) => {
    const label = control.labels?.[0];
    return control.ariaLabel ?? text(label?.querySelector('strong') ?? label ?? control);
  };
  const kindOf = (control) => {
    if (control.matches('.heap *, [data-move]')) return 'piece';
    return control.matches('input') ? control.type : control.localName;
  };
  window.look = () => {
    const cards = all('dialog[open]');
    const top = cards.findLast((card) => card.hasAttribute('data-topmost')) ?? cards.at(-1);
    window.reach = all(
      'button:not([data-move]), a, select, .form summary, [type=checkbox], [type=radio], [aria-label*="step here"]',
      top,
    ).filter(
      (control) =>
        control.checkVisibility({ visibilityProperty: true }) &&
        !control.matches(':disabled, [aria-disabled=true]'),
    );
    const [, route, link = ''] = location.hash.split('/');
    return {
      route,
      link,
      card: text(top?.querySelector('h1')),
      kind: top?.className.replace(/^card (sheet )?/, '') ?? '',
      cards: cards.map((card) =>
        [card.className, ...all('h1, button', card).map(nameOf)].join('|'),
      ),
      focus: nameOf(document.activeElement).slice(0, 40),
      playing: all('.playing').length > 0,
      status: text(document.querySelector('main [role=status]')),
      isMoving: document.querySelector('main [role=status]')?.ariaBusy === 'true',
      alert: text(document.querySelector('main form [role=alert]')),
      format: text(top?.querySelector('.set-up p > strong')),
      company: text(top?.querySelector('.set-up p[aria-live]')),
      entries: route === 'my-games' ? all('main li').map(text) : [],
      moves: window.moves.length,
      pastPages: navigation.currentEntry.index,
      controls: window.reach.map((control, index) => ({
        index,
        kind: kindOf(control),
        name: nameOf(control),
        group: text(control.closest('fieldset')?.querySelector('legend')),
        options: control.options && [...control.options].map(text),
        value: control.options ? text(control.selectedOptions[0]) : control.checked,
      })),
    };
  };
}

/** A script for `open`'s `before`, which runs these functions too. */
export const watching = (...scripts) =>
  // As text, because the test runner rewrites `import()`.
  [
    'window.loadChunk = (url) => import(url);',
    ...[watchWork, describeScreen, ...scripts].map((script) => `(${script})();`),
  ].join('\n');

/** A screen comes as text, which costs Playwright far less to carry than its objects do. */
export const look = (page) =>
  page.evaluate(() => window.rest().then(window.look).then(JSON.stringify)).then(JSON.parse);

/** Opens a page on which time passes only by `skip`. */
export async function openStill(open, options, ...scripts) {
  // Nobody looks at the pixels, and few are quicker to paint.
  const page = await open({ ...options, deviceScaleFactor: 0.25, before: watching(...scripts) });
  await holdClock(page);
  // Without a listener, a button that asks for a file would open the system's window.
  page.on('filechooser', () => {});
  return page;
}

export async function skip(page, ms = 2500) {
  await page.clock.fastForward(ms);
  return look(page);
}

/** Reloads once the app has done what it was last asked. */
export async function reload(page) {
  await look(page);
  await page.reload();
  return look(page);
}

export async function goTo(page, route) {
  await page.evaluate((hash) => {
    if (location.hash === hash) return undefined;
    location.hash = hash;
    return new Promise((resolve) => addEventListener('hashchange', () => resolve()));
  }, `#/${route}`);
  return look(page);
}

/** Presses a control of the top card, or picks `option` in it. Much quicker than a pointer. */
export const use = (page, name, option) =>
  page
    .evaluate(
      async ([wanted, picked]) => {
        const { controls, card } = window.look();
        const found = controls.find((control) => [wanted].flat().includes(control.name));
        if (!found) throw new Error(`There is no “${wanted}” on “${card}”.`);
        const control = window.reach[found.index];
        if (!found.options) control.click();
        else if (!found.options.includes(picked))
          throw new Error(`There is no option “${picked}”.`);
        else if (found.value !== picked) {
          control.selectedIndex = found.options.indexOf(picked);
          control.dispatchEvent(new Event('change', { bubbles: true }));
        }
        await window.rest();
        return JSON.stringify(window.look());
      },
      [name, option],
    )
    .then(JSON.parse);

/** What takes a player towards a title card and gives nothing up, the most direct first. */
const WAYS_ON = [
  'Main menu',
  'Back to Real board',
  'Back to My club',
  'Carry on',
  'To the players',
  'Keep it',
  'Keep going',
  'Close',
  'Cancel',
  'Go on',
  'More',
  'Pause',
];

export const wayOn = ({ controls }) =>
  WAYS_ON.map((way) => controls.find(({ name }) => name === way)).find(Boolean);

/** Backs out of cards and play, as far as the page's own first screen. */
export async function backOut(page) {
  let screen = await look(page);
  while (screen.playing || !['title', ''].includes(screen.kind))
    screen = await use(page, wayOn(screen).name);
  return screen;
}
