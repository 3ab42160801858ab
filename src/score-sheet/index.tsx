// Real board: the two doors, and the way back to tonight's event.
import type { VNode } from 'preact';
import type { Page } from '../shell/app/contract.ts';
import { safekeepingNote } from '../shell/cards/safekeeping.tsx';
import { today } from '../shell/ui/calendar.ts';
import { EventList, NewEventButton, Warnings } from './club/events.tsx';
import { answerTo, events, watchEvents } from './device.ts';
import { ImportButton } from './files/buttons.tsx';
import { Layout, Section, showPage } from './layout.tsx';
import { CLUB_PAGE } from './routes.ts';
import { sheetWorker } from './sheet-worker.ts';
import { words } from './words.ts';

const MOST_LATEST = 3;

const Door = ({ to, name, about }: Record<'to' | 'name' | 'about', string>): VNode => (
  <a class="card door" href={to}>
    <strong>{name}</strong> <span>{about}</span>
  </a>
);

export const page: Page = async ({ home, signal }) => {
  const [safekeeping] = await Promise.all([safekeepingNote(), watchEvents(signal)]);
  const answer = await answerTo(() => {
    const stored = events.stored.value;
    return sheetWorker.call(async (api) => api.overview(stored));
  }, signal);

  function Content(): VNode {
    const overview = answer.value;
    const ahead = overview.events.filter(({ plan }) => plan.date > today()).length;
    const near = overview.events.slice(Math.max(ahead - 1, 0), ahead + MOST_LATEST);
    return (
      <Layout title={words.title} back={home}>
        <Warnings overview={overview} signal={signal} />
        <div class="pile">
          <div class="doors">
            <Door to="#/my-games" name={words.myGames} about={words.aboutMyGames} />
            <Door to={CLUB_PAGE} name={words.club} about={overview.rules.name || words.aboutClub} />
          </div>
          <Section title={words.events}>
            {near.length > 0 ? <EventList events={near} /> : <p class="aside">{words.noEvents}</p>}
            <div class="actions">
              <NewEventButton overview={overview} signal={signal} />
              <ImportButton signal={signal} />
            </div>
          </Section>
        </div>
        {near.length > 0 && safekeeping}
      </Layout>
    );
  }
  showPage(<Content />, signal);
};
