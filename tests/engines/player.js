// Runs inside the app's page, before the app. The driver calls it through `window.player`.

// Ten times the speed, so that a game of sjoelen takes seconds.
const now = performance.now.bind(performance);
const request = requestAnimationFrame.bind(window);
performance.now = () => now() * 10;
window.requestAnimationFrame = (draw) => request(() => draw(performance.now()));

const faults = [];
addEventListener('error', ({ message }) => {
  // By its specification this is a notice: the rest of the sizes come a frame later.
  if (!message.startsWith('ResizeObserver loop')) faults.push(message);
});
addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));

const pointers = new Set();
addEventListener('pointerdown', ({ pointerType }) => pointers.add(pointerType), true);

// WebKitGTK's driver delivers a finger as a mouse. Under a finger's name it takes the app's path for touch.
if (navigator.vendor.startsWith('Apple'))
  Object.defineProperty(PointerEvent.prototype, 'pointerType', { get: () => 'touch' });

// Without a GPU, WebKit takes seconds over a frame in 3D, and does nothing else meanwhile. So the
// picture is plain, and only the first frames are filled.
const gl = WebGL2RenderingContext.prototype;
const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
  return getContext.call(this, kind, { ...options, antialias: false });
};
const { getExtension } = gl;
gl.getExtension = function (name) {
  return name.includes('anisotropic') ? null : getExtension.call(this, name);
};
let drawsLeft = 20;
for (const name of ['drawArrays', 'drawElements'].flatMap((each) => [each, `${each}Instanced`])) {
  const draw = gl[name];
  gl[name] = function (...values) {
    if (drawsLeft-- > 0) draw.apply(this, values);
  };
}

// There is no sound card, and WebKit would try to open one at each key.
delete window.AudioContext;

// A real download would wait on a window of the browser's own.
let download;
URL.createObjectURL = (file) => void (download = file);
HTMLAnchorElement.prototype.click = () => {};

const one = (selector) => document.querySelector(selector);
const said = () => one('[role=status]')?.textContent;
const named = (name) =>
  [...document.querySelectorAll('dialog button')].find(
    (each) => (each.ariaLabel ?? each.textContent) === name,
  );
const key = (name, code = '') =>
  dispatchEvent(new KeyboardEvent('keydown', { key: name, code, cancelable: true }));

async function until(holds) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline && faults.length === 0;) {
    const found = holds();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`Gave up on ${holds} after [${faults}], at: ${document.body.innerText}`);
}

async function visit(hash) {
  const old = await until(() => one('main'));
  location.hash = hash;
  await until(() => !old.isConnected && one('main, dialog'));
}

async function moved(make) {
  const before = said();
  make();
  await until(() => said() !== before);
}

async function sjoelen() {
  (await until(() => named('Play'))).click();
  await until(() => !one('dialog'));
  for (let count = 0; ; count++) {
    await until(() => one('[role=status][aria-busy=false]'));
    if (said().includes(' 0 discs left')) return (await until(() => one('dialog h1'))).textContent;
    key('', `Digit${'2341'[count % 4]}`);
    await moved(() => key(' '));
  }
}

async function quoridor() {
  await visit('#/quoridor/1-p-7-e2-end');
  for (const square of 'd9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 e9'.split(' ')) {
    await until(() => one(`.step[data-square="${square}"]`));
    await moved(() => one(`[data-move="${square}"]`).click());
  }
  return (await until(() => one('dialog h1'))).textContent;
}

async function wall() {
  await visit('#/stone-wall/1.3.easy');
  await until(() => one('.playing .heap button'));
  while (one('.field-wall .room')) {
    key('h');
    const stone = await until(() => one('.chosen'));
    await moved(() => stone.click());
  }
  return (await until(() => one('dialog h1'))).textContent;
}

async function whereIs(name) {
  const { x, y, width, height } = (await until(() => named(name))).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A read queues behind the app's write. */
const saved = () =>
  new Promise((resolve) => {
    indexedDB.open('sjoelbak').addEventListener('success', ({ target: { result } }) => {
      const reading = result.transaction('parts').objectStore('parts').count();
      reading.addEventListener('success', () => resolve(result.close()));
    });
  });

const steps = {
  sjoelen,
  quoridor,
  wall,
  whereIs,
  saved,
  open: visit,
  statusIs: (text) => until(() => said() === text && one('.playing, dialog [role=status]') && true),
  pointersSeen: () => [...pointers],
  downloaded: async () => (await until(() => download)).text(),
  filePicker: () => until(() => one('[type=file]')),
};

window.player = async (name, args) => {
  const answer = await steps[name](...args);
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return answer ?? null;
};
