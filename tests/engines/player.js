// Runs inside the app's page, in any browser, and plays one whole game of each kind. It needs no
// driver: it reports to the host that served it.

// Ten times the speed, so that a game of sjoelen takes seconds.
const now = performance.now.bind(performance);
const request = requestAnimationFrame.bind(window);
performance.now = () => now() * 10;
window.requestAnimationFrame = (draw) => request(() => draw(performance.now()));

const report = (result) => fetch('report', { method: 'POST', body: JSON.stringify(result) });
addEventListener('error', ({ message }) => report({ error: message }));
addEventListener('unhandledrejection', ({ reason }) => report({ error: String(reason) }));

const find = (selector) => document.querySelector(selector);
const status = () => find('[role=status]')?.textContent;
const named = (name) =>
  [...document.querySelectorAll('dialog button')].find(({ textContent }) => textContent === name);
const key = (name, code = '') =>
  dispatchEvent(new KeyboardEvent('keydown', { key: name, code, cancelable: true }));

async function until(holds) {
  for (let tries = 0; tries < 3000; tries++) {
    const found = holds();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`Gave up on ${holds}, at: ${document.body.innerText}`);
}

async function open(hash) {
  const old = find('main');
  location.hash = hash;
  await until(() => find('main') !== old && find('main'));
}

async function moved(make) {
  const before = status();
  make();
  await until(() => status() !== before);
}

async function sjoelen() {
  (await until(() => named('Play'))).click();
  await until(() => !find('dialog'));
  for (let count = 0; ; count++) {
    const last = status().includes(' 1 disc left');
    key('', `Digit${'2341'[count % 4]}`);
    await moved(() => key(' '));
    if (!last) continue;
    const title = (await until(() => find('dialog h1'))).textContent;
    if (!named('Next round')) return title;
    named('Next round').click();
  }
}

async function quoridor() {
  await open('#/quoridor/1-p-7-e2-end');
  for (const square of 'd9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 e9'.split(' ')) {
    await until(() => find(`.step[data-square="${square}"]`));
    await moved(() => find(`[data-move="${square}"]`).click());
  }
  return (await until(() => find('dialog h1'))).textContent;
}

async function wall() {
  await open('#/stone-wall/1.3.easy');
  await until(() => find('.playing .heap button'));
  while (find('.field-wall .room')) {
    key('h');
    const stone = await until(() => find('.chosen'));
    await moved(() => stone.click());
  }
  return (await until(() => find('dialog h1'))).textContent;
}

const results = { fromAbove: await sjoelen(), quoridor: await quoridor(), wall: await wall() };
await open('#/sjoelen-3d');
const { textContent: title } = await until(() => find('dialog h1'));
await report({ ...results, in3d: named('Play') ? await sjoelen() : title });
