import { VALUES } from '../../worker/sjoel/board.ts';
import type { Page } from '../shell/app/contract.ts';
import { safekeepingNote } from '../shell/cards/safekeeping.tsx';
import { lastView } from '../shell/app/last-view.ts';
import { WayBack } from '../shell/ui/controls.tsx';
import { Overview } from './overview.tsx';
import { brass, readWithProgress, Section, showPage } from './parts.tsx';
import { words } from './words.ts';

export const page: Page = async ({ home, link, signal }) => {
  const [{ games, hasNewer }, note] = await Promise.all([
    readWithProgress(signal),
    safekeepingNote(),
  ]);
  const content = (
    <>
      <header class="page-header">
        {games.length > 0 ? (
          <WayBack home="#/players" label={words.toPlayers} />
        ) : (
          <WayBack home={home} />
        )}
        <h1>{words.title}</h1>
      </header>
      {hasNewer && (
        <p class="card remark" role="alert">
          {words.hasNewer}
        </p>
      )}
      {games.length > 0 ? (
        <Overview games={games} link={link} />
      ) : (
        <Section kind="alone" title={words.empty}>
          <p class="studs">{VALUES.map(brass)}</p>
          <p class="tagline">{words.emptyWhy}</p>
          <a href={`#/${lastView.get()}`}>{words.play}</a>
        </Section>
      )}
      {games.length > 0 && note}
    </>
  );
  showPage('history', content, signal);
};
