// `npm run pin` writes the recorded games' hashes anew, but only for a raised revision.
import { readFileSync, writeFileSync } from 'node:fs';
import { slide, start } from 'sjoelbak/sjoel';
import { hashGames } from './recorded.js';

const PINNED = 'tests/fixtures/sjoel-hashes.json';
/** Classic's is the first revision that stands there. */
const RULE_SETS = 'worker/sjoel/rule-sets.ts';
const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const REVISION = Number(/revision: (\d+)/.exec(readFileSync(RULE_SETS, 'utf8'))[1]);

if (REVISION <= read(PINNED).revision) {
  console.error(`Revision ${REVISION} is pinned. Raise Classic's in ${RULE_SETS} first.`);
  process.exit(1);
}
const hashes = await hashGames(read('tests/fixtures/sjoel-games.json'), () => start(), slide);
writeFileSync(PINNED, `${JSON.stringify({ revision: REVISION, hashes }, null, 1)}\n`);
