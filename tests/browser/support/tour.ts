// A way past every page and card of the app, in either language.
import { words as backup } from '../../../src/backup/words.ts';
import { words as players } from '../../../src/players/words.ts';
import { words as quoridor } from '../../../src/quoridor/words.ts';
import { PUZZLE_LIST } from '../../../src/quoridor/puzzles/puzzle.ts';
import { computerWords } from '../../../src/results/computers.ts';
import { conditionWords } from '../../../src/results/conditions.ts';
import { clubWords as club } from '../../../src/score-sheet/club/words.ts';
import { words as myGames } from '../../../src/score-sheet/my-games/words.ts';
import { eventWords as event } from '../../../src/score-sheet/event/words.ts';
import { seasonWords as season } from '../../../src/score-sheet/season/words.ts';
import { words as sheet } from '../../../src/score-sheet/words.ts';
import { words as shell } from '../../../src/shell/language/words.ts';
import { reviewWords } from '../../../src/sjoel/cards/review-words.ts';
import { matchWords } from '../../../src/sjoel/match/words.ts';
import { playWords } from '../../../src/sjoel/play/words.ts';
import { words as programme } from '../../../src/sjoel/modes/words.ts';
import { titleWords } from '../../../src/sjoel/title-words.ts';
import { words as sjoel } from '../../../src/sjoel/words.ts';
import { words as together } from '../../../src/together/words.ts';
import { words as wall } from '../../../src/stone-wall/words.ts';
import { writeLink } from '../../../worker/sjoel/link.ts';
import roster from '../../fixtures/roster-v1.json';
import perfect from '../../fixtures/sjoel-perfect-game.json';
import { boardWith, column, playAll } from '../../worker/sjoel/support/boards.ts';
import { guest, matchOf, saveOf as matchSave, slid } from '../../worker/sjoel/support/matches.ts';
import { stored } from './app.ts';
import { EVENT_ID, storeEvents } from './events.ts';
import { longHistory, storeGames } from './history.ts';
import { storeRooms } from './rooms.ts';
import { reload, goTo, look, skip, use } from './screen.ts';
import { advanced, saveOf } from './sjoel.ts';

const LINK = writeLink({
  player: 'Wilhelmina',
  level: null,
  contest: { aid: 'guided', keys: true, swayed: true },
  coached: true,
  rules: 'classic',
  slides: perfect,
  counts: [7, 7, 9, 7],
});
const SEATS = ['Anna', 'Wilhelmina'].map((name) => ({ name, level: null, aid: 'guided' }));
const CSV = 'Naam;Bak 1;Bak 2;Gem.;Extra;Meer\nWilhelmina;120;0;118;99;98\nAnna;0;0\n';

/** Runs in the page: as an iPad, which has the most to say, and can share files. */
export function asIpad() {
  Object.defineProperty(navigator, 'userAgent', { value: 'Mozilla/5.0 (iPad)' });
  navigator.canShare = () => true;
}

/** `stop(name)` is called at each, and gives the screen back as it found it. */
export async function tour(page, stop) {
  const at = async (name, ...step) => {
    await use(page, ...step);
    await stop(name);
  };
  const aside = async (name, button, wayBack = shell.close) => {
    await at(name, button);
    await use(page, wayBack);
  };
  const open = async (name, route) => {
    await goTo(page, route);
    await stop(name);
  };
  const key = async (...keys) => {
    for (const each of keys) {
      await page.keyboard.press(each);
      await look(page);
    }
  };
  const slideUntil = async (kind) => {
    await key('4', 'Space');
    for (let skips = 0; (await skip(page)).kind !== kind; skips++)
      if (skips > 8) throw new Error(`No ${kind} card came.`);
  };

  await open('empty history', 'history');
  await open('backup', 'backup');
  await aside('file', backup.save);
  await storeEvents(page);
  await open('score sheet', 'score-sheet');
  await page.locator('[type=file]').setInputFiles({
    name: 'scores.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(CSV),
  });
  await page.getByRole('grid').waitFor();
  await stop('import');
  await page.getByRole('gridcell').last().dispatchEvent('click');
  await stop('what a cell is');
  await page.keyboard.press('Escape');
  await use(page, sheet.cancel);
  await aside('a new event', sheet.newEvent);
  await open('the club', 'club');
  await aside('new members', club.addMembers);
  await at('a member', 'Anna');
  await at('merge members', club.merge);
  await open('a final', `event/${EVENT_ID}`);
  await page
    .locator('.cell')
    .first()
    .evaluate((cell) => (cell.focus(), cell.click()));
  await stop('the keypad');
  await use(page, event.hideKeypad);
  await aside('an event’s set-up', event.setUp);
  await aside('export', sheet.export);
  await at('standings', event.tabs.standings);
  await at('the rota', event.tabs.rota);
  await at('entrants', event.tabs.players);
  await aside('more entrants', event.enter);
  await aside('an entrant', event.change('Anna'));
  await open('the projector', `projector/${EVENT_ID}`);
  await open('the season', 'season');
  await aside('club rules', season.club);
  await aside('a career', 'Anna');
  await at('publish', sheet.publish);
  const published = await page.getByLabel('Link', { exact: true }).inputValue();
  await open('published results', published.split('#/')[1]);
  await open('a new championship', 'score-sheet');
  await use(page, sheet.newEvent);
  await page.getByLabel(event.name, { exact: true }).fill('Open');
  await use(page, event.forms.championship[0]);
  await at('a championship', event.create);
  await use(page, event.enter);
  await page.getByLabel(event.names).fill('Wilhelmina\nAnna\nBram\nCor\nDirk\nEls');
  await at('pools', event.add);
  await page
    .locator('.cell')
    .first()
    .evaluate((cell) => cell.focus());
  for (const score of ['120', '119', '118', '117', '116', '115']) await key(...score, 'Enter');
  await at('a knock-out to draw', event.tabs.final);
  await at('a knock-out', event.draw);
  const history = longHistory(14);
  for (const { who } of history) who.name = who.name.slice(0, 10);
  await page.evaluate(storeGames, history);
  await open('history', 'history');
  await stored(page, 'roster', roster);
  await reload(page);
  await open('players', 'players');
  await aside('a new player', players.add);
  await aside('a player', players.edit);
  await at('merge', players.merge);
  await aside('merge for good', 'Wilhelmina', players.cancel);
  await open('my games', 'my-games');
  await use(page, myGames.byTotal);
  await page.getByLabel(myGames.total, { exact: true }).fill('148');
  await aside('a real perfect game', myGames.add, myGames.onward);
  await aside('a target', myGames.setTarget);
  await aside('correct a game', myGames.correctOf(148));
  await at('remove a game', myGames.removeOf(148));

  const piles = [6, 7, 10, 6].flatMap((count, gate) => column(gate, count));
  const moves = perfect.slice(0, -1);
  const match = saveOf(playAll(moves), { seats: SEATS, scores: [90] });
  await stored(page, 'save:sjoelbak', saveOf(boardWith(piles, { round: 2 })));
  await stored(page, 'save:sjoelbak:match', { ...match, version: 3, moves });
  await open('title', 'sjoelbak');
  await aside('replace', shell.play, shell.replace.keep);
  await at('settings', shell.settings);
  await use(page, conditionWords.aids.guided);
  await use(page, titleWords.coach.label);
  await use(page, shell.close);
  await use(page, titleWords.whoIsPlaying);
  await page.clock.runFor(100);
  await page.getByRole('button', { name: shell.playTogether }).waitFor();
  await use(page, 'Wilhelmina');
  await at('who is playing', matchWords.addComputer);
  await use(page, shell.more);
  await use(page, programme.boards.board, programme.boards.kinds.one);
  await at('more choices', matchWords.playedBy(2), computerWords.levels[3]);
  await use(page, shell.close);
  await use(page, shell.continue);
  await key('3', 'ArrowLeft', 'a');
  await stop('from above');
  await at('pause', shell.pause);
  await aside('help', shell.howToPlay);
  await aside('start again', shell.startAgain, shell.keepGoing);
  await use(page, shell.goOnIn('Sjoelen 3D'));
  await key('3', 'ArrowLeft', 'a');
  await stop('3D');
  await use(page, shell.pause);
  await use(page, shell.goOnIn('Sjoelbak'));
  await key('4', 'Space');
  while (!(await skip(page)).status.includes(sjoel.round(3)));
  const theirs = await stored(page, 'save:sjoelbak');
  await stored(page, 'save:sjoelbak', { ...advanced(theirs, theirs.state, []), savedAt: 1 });
  await slideUntil('two-windows');
  await stop('two windows');
  await goTo(page, 'backup');
  await goTo(page, 'sjoelbak');
  await at('a match', shell.slots.match);
  await slideUntil('final');
  await stop('end of a match');
  await at('more to do with a result', shell.more);
  await aside('review', reviewWords.button);
  await aside('share', shell.share);
  const byRound = matchOf(
    SEATS.map(({ name }) => guest(name)),
    { turnAbout: 'round' },
  );
  const lastDisc = Array.from({ length: 11 }).reduce((so) => slid(so, () => perfect[0]), byRound);
  await stored(page, 'save:sjoelbak:match', matchSave(lastDisc));
  await goTo(page, 'sjoelbak/saved/match');
  await slideUntil('round');
  await stop('end of a round');
  await open('a shared game', `sjoelbak/${LINK}`);
  await at('replay', playWords.replay.watch);
  await open('a bad link', 'sjoelbak/2.cut');

  await open('the ladder', 'ladder');
  await open('a rung', 'sjoelbak/ladder/1');
  await open('the lessons', 'lessons');
  await open('a lesson', 'sjoelbak/lesson/lean');
  const day = { version: 1, score: 100, onTime: true, finishedAt: 1, id: '1:0:100' };
  const { current } = (await stored(page, 'players')) ?? {};
  await stored(page, ['day:sjoelbak:2026-01-05', current].filter(Boolean).join(':'), day);
  await open('a day with a medal', 'daily/2026-01-05');
  await aside('a day to share', shell.share);
  // The form follows the date, and Switch has the longest rule.
  const now = await page.evaluate(() => Date.now());
  await page.clock.setSystemTime(new Date('2027-01-07T12:00'));
  await open('the board of the day', 'daily');
  await at('a match board', shell.play);
  await page.clock.setSystemTime(now);

  await open('Quoridor’s title', 'quoridor');
  await aside('Quoridor’s help', shell.howToPlay);
  await at('Quoridor’s players', quoridor.setUp.title);
  await at('four seats', quoridor.setUp.opponent, quoridor.fourPlayers);
  await goTo(page, 'quoridor/1-c14-7-e2.e8.e3h.d8h-end');
  await use(page, quoridor.ways);
  await at('Quoridor', quoridor.pickUp);
  await aside('Quoridor’s moves', quoridor.list.title);
  await open('Quoridor’s end', 'quoridor/1-p-7-e2.d9.e3.d8.e4.d7.e5.d6.e6.d5.e7.d4.e8.d3.e9-end');
  await open('four players', 'quoridor/2-f0203-7-e2.b5.c3h.h5-end');
  await open('an analysis', 'quoridor/analysis/1-c12-7-e2.a1h-end');
  await open('the puzzles', 'quoridor/puzzles');
  await open('a puzzle', 'quoridor/puzzles/1');
  await page.locator(`[data-move=${PUZZLE_LIST[0].answer}]`).dispatchEvent('click');
  await at('a solved puzzle', quoridor.place);

  const invitations = await storeRooms(page);
  const arrive = async (name, selector, go) => {
    await go();
    await page.locator(selector).waitFor();
    await look(page);
    await stop(name);
  };
  const visit = (name, selector, route) => arrive(name, selector, () => goTo(page, route));
  await page.route('**/relay', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await visit('no relay', '.door', 'quoridor/together');
  const json = { relay: true, address: 'http://172.20.10.2/', others: ['http://192.168.156.101/'] };
  await page.route('**/relay', (route) => route.fulfill({ json }));
  await visit('Quoridor together', '.company-line', `quoridor/together/${invitations.quoridor}`);
  await visit('a guest', '.guest li >> nth=0', `sjoelbak/together/${invitations.guest}`);
  await visit('the host', '.lobby', 'sjoelbak/together');
  await use(page, together.addPlayer);
  await arrive('sjoelen together', '.company-line', () => use(page, together.start));
  await arrive('who is there', '.company .qr', () =>
    page.locator('.company-line').dispatchEvent('click'),
  );
  await visit('a phone at a board', '.at-board li >> nth=0', `board/${invitations.board}`);
  await visit('a dispute', '.unsettled li', `event/${EVENT_ID}`);
  await arrive('phones', '.phones', () => use(page, event.phones));

  await open('the wall’s title', 'stone-wall');
  await aside('the wall’s help', shell.howToPlay);
  await goTo(page, 'stone-wall/1.20261225.hard');
  await at('the wall', wall.hint);
  await goTo(page, 'stone-wall/1.20261225.medium');
  for (const width of '86778658') await key(width, 'Enter');
  await stop('a lost wall');
  await use(page, shell.more);
  await at('a lost wall, seen', wall.lookBack);
}
