// `npm run pin` writes the recorded games' hashes anew, but only for a raised revision.
import { readFileSync, writeFileSync } from 'node:fs';
import { slide, start } from 'sjoelbak/sjoel';
import { hashGames, onMatchBoard } from './recorded.js';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

// Classic's is the first revision that stands in its file.
for (const [name, source, pattern, optionsOf] of [
  ['sjoel', 'worker/sjoel/rule-sets.ts', /revision: (\d+)/, () => ({})],
  ['sjoel-match', 'worker/sjoel/match-boards.ts', /MATCH_REVISION = (\d+)/, onMatchBoard],
]) {
  const pinned = `tests/fixtures/${name}-hashes.json`;
  const revision = Number(pattern.exec(readFileSync(source, 'utf8'))[1]);
  if (revision <= read(pinned).revision) {
    console.log(
      `${pinned} stays at revision ${revision}. To pin it anew, raise that in ${source}.`,
    );
    continue;
  }
  const games = read(`tests/fixtures/${name}-games.json`);
  const hashes = await hashGames(games, (game) => start(optionsOf(game)), slide);
  writeFileSync(pinned, `${JSON.stringify({ revision, hashes }, null, 1)}\n`);
}
