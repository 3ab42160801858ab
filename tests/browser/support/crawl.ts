// Finds the app's choices by pressing its buttons, on every page that a title card leads to.
import { backOut, goTo, look, use } from './screen.ts';

/** These only lead back, to another page, or to the system's own windows. A room's choices have a test of their own. */
const NOT_FOLLOWED =
  /^(Close|Resume|Cancel|Keep|Main menu|Back to|Play together|Start again|Go on in|See it|Backup|Today|Calendar|Analyse|Ladder|Learn|Copy|Export|Import|Undo|Print|Save a|Read a|Remove|One )/;

const isFollowed = (name) => !NOT_FOLLOWED.test(name) && name !== 'Players';

/** The seats of a match are alike, and a group of radios is one choice. */
export function choicesOn({ route, card, controls }) {
  const key = (name) => `${route} › ${card || 'page'} › ${name.replace(/\d+/, '1')}`;
  return controls.flatMap(({ kind, name, group, options }) => {
    if (kind === 'select') return [[key(name), options]];
    if (kind === 'checkbox') return [[key(name), ['on', 'off']]];
    if (kind !== 'radio') return [];
    const radios = controls.filter((other) => other.kind === 'radio' && other.group === group);
    return [[key(group), radios.map((radio) => radio.name)]];
  });
}

export const cameraNotice = (page) => page.locator('.notices [data-topic=camera]').textContent();

/** The camera's button names its options one at a time. */
async function camerasOf(page) {
  const names = [];
  for (;;) {
    await use(page, 'Next camera');
    const name = await cameraNotice(page);
    if (names.includes(name)) return names;
    names.push(name);
  }
}

/** Gives the options of each choice, by `route › card › name`. */
export async function findChoices(page, routes) {
  const found = new Map();
  const seen = new Set();
  const placeOf = ({ route, kind, playing }) => `${route} ${kind || playing}`;

  async function explore(screen) {
    seen.add(placeOf(screen));
    const pressed = new Set();
    for (let now = screen; placeOf(now) === placeOf(screen);) {
      for (const [key, options] of choicesOn(now))
        found.set(key, [...new Set([...(found.get(key) ?? []), ...options])]);
      // The four seats show only once they are chosen.
      if (now.kind === 'quoridor-players' && !pressed.has('Opponent')) {
        pressed.add('Opponent');
        for (const [key, options] of choicesOn(await use(page, 'Opponent', 'Four players')))
          found.set(key, options);
        await use(page, 'Opponent', now.controls.find(({ name }) => name === 'Opponent').value);
      }
      const next = now.controls.find(
        ({ kind, name }) =>
          ['button', 'summary'].includes(kind) && isFollowed(name) && !pressed.has(name),
      );
      if (!next) return;
      pressed.add(next.name);
      if (next.name === 'Next camera') {
        found.set(`${now.route} › page › Next camera`, await camerasOf(page));
        continue;
      }
      now = await use(page, next.name);
      if (!seen.has(placeOf(now))) {
        await explore(now);
        now = await look(page);
      }
      if (placeOf(now) === placeOf(screen)) continue;
      if (screen.kind === 'title') now = await backOut(page);
      else if (now.card && now.kind !== 'title') {
        await page.keyboard.press('Escape');
        now = await look(page);
      }
    }
  }

  for (const route of routes) await explore(await goTo(page, route));
  return found;
}
