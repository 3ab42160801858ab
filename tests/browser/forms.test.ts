import { expect, test } from 'vitest';
import { start } from 'sjoelbak/sjoel';
import { writeLink } from '../../worker/sjoel/link.ts';
import { straight } from '../worker/sjoel/support/boards.ts';
import { gameOf } from '../worker/sjoel/support/form-games.ts';
import { guest, matchOf, saveOf, slid } from '../worker/sjoel/support/matches.ts';
import {
  begin,
  card,
  named,
  openChoices,
  PHONE,
  press,
  skipUntil,
  status,
  useApp,
} from './support/app.ts';
import { expectUsable } from './support/layout.ts';
import { land, playOut } from './support/sjoel.ts';
import { ANNA_AND_BRAM } from './support/two-players.ts';

const open = useApp();

async function slideAt(page, value) {
  await page.keyboard.press(value);
  await page.keyboard.press('Space');
}

test('two players choose Ten-Pack, are told its rule, and play it to the standings', async () => {
  const page = await open({ ...PHONE, parts: ANNA_AND_BRAM });
  await named(page, 'Play').press('Shift');
  await openChoices(page);
  const rules = page.getByRole('combobox', { name: 'Rules' });
  expect(await rules.getByRole('option').allTextContents()).toEqual([
    'Classic',
    'Federation',
    '20-2',
    'Quick',
    'Triple Count',
    'Switch',
    'Ten-Pack',
    'No sides',
    'Practice',
  ]);
  await rules.selectOption('Ten-Pack');
  await page.getByRole('checkbox', { name: 'Bram' }).or(named(page, 'Bram')).click();
  await page.getByRole('switch', { name: 'Real hand' }).uncheck();
  await begin(page, 'Start');

  const [rule, target] = [
    page.getByText('Ten discs in one round'),
    page.locator('.sets').getByRole('img', { name: 'for 60' }),
  ];
  const fresh = start({ rules: 'ten-pack' });
  const playing = (values, shown) => async (count) => {
    shown.push([await rule.count(), await target.count()].join());
    await slideAt(page, values[count]);
  };
  const [annas, brams] = [[], []];
  expect((await playOut(page, playing('1223334444', annas), fresh)).score).toBe(60);
  expect(annas).toEqual(['1,0', ...Array(9).fill('0,1')]);
  await begin(page, 'Next: Bram');
  expect((await playOut(page, playing('1122334444', brams), fresh)).score).toBe(48);
  expect(brams).toEqual(['1,0', '0,1', ...Array(8).fill('0,0')]);
  const result = card(page, 'Anna wins');
  await result.getByText('Anna: A perfect game!').waitFor();
  expect(await result.locator('.sum tr').allTextContents()).toEqual([
    '1, 2, 3 and 4 discs60',
    'Total60',
  ]);
  await expectUsable(page);
});

test('a last disc of Switch that is out of order is taken out, and the replay says so too', async () => {
  let match = matchOf([guest('Anna')], { rules: 'switch', mode: { kind: 'solo' } });
  for (let count = 0; count < 89; count++) match = slid(match, () => straight(14.9));
  const save = saveOf(match);
  const page = await open({ parts: { 'save:sjoelbak': save } });
  await begin(page, 'Continue');
  await page.getByText('Next: the 1').waitFor();
  await slideAt(page, '2');
  await page.getByText('Wrong order: a disc is taken out.').waitFor();
  expect(await land(page, save.state)).toMatchObject({ over: true, aside: save.state.aside + 1 });
  await skipUntil(page, async () => (await page.getByText('Wrong order').count()) === 0);
  await press(page, 'More');
  await press(page, 'Replay');
  await press(page, 'Watch');
  await skipUntil(page, () => page.getByText('Wrong order').count());
});

test.each([
  ['triple-count', 'counts three times', 30],
  ['position', 'lie in the way', 8],
])('a link to %s gives its score to beat, and its rule', async (rules, rule, discs) => {
  const steps = gameOf(rules, 20270105);
  const [{ after }, slides] = [steps.at(-1), steps.map(({ move }) => move)];
  const link = writeLink({
    ...after,
    slides,
    player: 'Zoë',
    level: null,
    contest: null,
    coached: false,
  });
  const page = await open({ route: `#/sjoelbak/${link}` });
  await card(page, `Zoë scores ${after.score}`).waitFor();
  await begin(page, 'Beat this score');
  await page.getByText(rule).waitFor();
  await expect
    .poll(() => status(page))
    .toContain(`To beat: ${after.score} Round 1 ${discs} discs left`);
});
