// What a choice does to a game, as a player would notice it.
import { GATES } from '../../worker/sjoel/support/oracle.ts';
import { movesOf, stored } from './app.ts';
import { look, skip, use } from './screen.ts';

/** Runs in the page: notes what a test cannot see or hear. */
export function watchEffects() {
  Object.assign(window, { knocks: 0, level: null, pitch: null });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (!this.loop) window.knocks++;
    start.apply(this, args);
  };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (['chooseSlide', 'bestMove'].includes(message.path?.[0]))
      window.level = message.argumentList[1].value.level;
    postMessage.call(this, message, ...rest);
  };
  const gl = WebGL2RenderingContext.prototype;
  const { getUniformLocation, uniformMatrix4fv } = gl;
  gl.getUniformLocation = function (program, name) {
    const location = getUniformLocation.call(this, program, name);
    return location && Object.assign(location, { name });
  };
  gl.uniformMatrix4fv = function (location, transposed, m) {
    // How steeply the camera looks down. Some things are modelled on their side, hence the 90.
    if (location.name === 'modelViewMatrix')
      window.pitch = ((Math.atan2(m[6], m[5]) * 180) / Math.PI + 360) % 90;
    uniformMatrix4fv.call(this, location, transposed, m);
  };
}

/** Starts a new game, from the title card or from the card that `button` opens on it. */
export async function play(page, button) {
  if (button && (await look(page)).kind === 'title') await use(page, button);
  const screen = await use(page, button ? 'Start' : 'Play');
  return screen.card === 'Replace your saved game?' ? use(page, 'Start a new game') : screen;
}

/** By keys, which also let the page make a sound. */
async function move(page, { route, controls }) {
  await page.keyboard.press('Shift');
  await look(page);
  if (route === 'quoridor') await page.locator('[data-move=e2]').click();
  else if (route === 'stone-wall') await use(page, controls.find(isPiece).name);
  else await page.keyboard.press('Space');
  await look(page);
}

const isPiece = ({ kind }) => kind === 'piece';

export async function isHeard(page) {
  const screen = await play(page);
  await page.evaluate(() => (window.knocks = 0));
  await move(page, screen);
  const heard = () => page.evaluate(() => window.knocks > 0);
  // A disc's knock is left out if its frame comes late, so the slide is played in short steps.
  const steps = screen.route.startsWith('sjoel') ? 12 : 1;
  for (let step = 0; step < steps && !(await heard()); step++) await page.clock.fastForward(110);
  return heard();
}

/** Where the hand must go: to the wall's pile, or in the other games to Pause. */
export async function sideOfControls(page) {
  await play(page);
  const { x, width } = await page.locator('[aria-label=Pause], .heap').last().boundingBox();
  return x + width / 2 < page.viewportSize().width / 2 ? 'left' : 'right';
}

export async function languageShown(page) {
  const { controls } = await look(page);
  const settings = controls.find(({ name }) => /^(Settings|Opties)$/.test(name)).name;
  return `${await page.locator('html').getAttribute('lang')}: ${settings}`;
}

export async function aidGiven(page, button) {
  await play(page, button);
  if (await page.locator('.sweet-spot').isVisible()) return 'the lane and the right power';
  return /Lane/.test(await page.locator('.gauge').innerText()) ? 'the lane' : 'nothing';
}

export async function isCoached(page, button) {
  await play(page, button);
  return (await page.locator('.hint').textContent()).startsWith('Coach: the');
}

export async function showsWays(page) {
  await play(page);
  return (await page.locator('.players').textContent()).includes('8 steps to go');
}

export async function sways(page) {
  const screen = await play(page, 'Who is playing');
  await skip(page, 300);
  await move(page, screen);
  return (await movesOf(page)).at(-1).lane !== GATES[1];
}

/** The level at which the computer is asked for its move. Null if it is not asked. */
export async function levelAsked(page, button) {
  await page.evaluate(() => (window.level = null));
  const screen = await play(page, button);
  if (screen.route === 'quoridor') await move(page, screen);
  return page.evaluate(() => window.level);
}

/** Where the camera is before a slide, and where while the disc is far up the board. */
export async function cameraWork(page) {
  const place = async (ms) => {
    for (const _ of [1, 2, 3]) await skip(page, ms / 3);
    // A longer lens looks less steeply down.
    const pitch = await page.evaluate(() => window.pitch);
    return pitch > 20.5 ? 'standing' : pitch > 16 ? 'leaning' : 'zoomed';
  };
  const before = await place(6000);
  await move(page, await look(page));
  return `${before}, then ${await place(1200)}`;
}

export async function boardsPlayed(page) {
  const { status } = await play(page, 'Who is playing');
  const { tours } = await stored(page, 'match-set-up');
  return `${status}, and ${tours ? 'moves on' : 'stays'}`;
}

export async function turnsTaken(page) {
  await move(page, await play(page, 'Who is playing'));
  return (await stored(page, 'save:sjoelbak:match')).options.match.turnAbout;
}
