import { signal as signalOf, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Season, SeasonOutlook } from '../../../worker/score-sheet/season/season.ts';
import type { Page } from '../../shell/app/contract.ts';
import { Button, Choice } from '../../shell/ui/controls.tsx';
import { answerTo, events, watchEvents } from '../device.ts';
import { Layout, Section, showPage } from '../layout.tsx';
import { showPublish } from '../publish/index.tsx';
import { Table } from '../results/table.tsx';
import { CLUB_PAGE } from '../routes.ts';
import { orSay, sheetWorker } from '../sheet-worker.ts';
import { words } from '../words.ts';
import { showCareer } from './career-card.tsx';
import { showRules } from './rules.tsx';
import { seasonPublication, seasonTables, seasonTitle, yearName } from './tables.ts';
import { seasonWords as text } from './words.ts';
import './season.css';

function Filters({ season, outlook }: { season: Season; outlook: Signal<SeasonOutlook> }): VNode {
  const look = (more: SeasonOutlook): void => void (outlook.value = { ...outlook.value, ...more });
  return (
    <section class="card filters">
      <div class="fields">
        <Choice<Season['year']>
          label={words.season}
          options={[...season.years, 'all' as const].map((year) => [year, yearName(year, season)])}
          value={season.year}
          onChoose={(year) => look({ year })}
        />
        {season.allDiscs.length > 1 && (
          <Choice
            label={text.discs}
            options={season.allDiscs.map((discs) => [discs, String(discs)])}
            value={season.discs}
            onChoose={(discs) => look({ discs })}
          />
        )}
        <Choice
          label={text.rankedBy}
          options={season.measures.map((measure) => [measure, text.measures[measure]])}
          value={season.measure}
          onChoose={(measure) => look({ measure })}
        />
      </div>
    </section>
  );
}

export const page: Page = async ({ signal }) => {
  const outlook = signalOf<SeasonOutlook>({});
  await watchEvents(signal);
  const answer = await answerTo(() => {
    const [stored, asked] = [events.stored.value, outlook.value];
    return sheetWorker.call(async (api) => api.season(stored, asked));
  }, signal);

  async function publish(): Promise<void> {
    const news = await sheetWorker.call(async (api) =>
      api.seasonNews(events.stored.peek(), outlook.peek()),
    );
    if (news.date) showPublish(seasonPublication(news), signal);
  }

  function Content(): VNode {
    const season = answer.value;
    const hasGames = season.members.length > 0;
    const title = (
      <>
        {seasonTitle(season)}
        {season.rules.name && <small> {season.rules.name}</small>}
      </>
    );
    const bar = (
      <>
        <Button onClick={() => showRules(season.rules, signal)}>{text.club}</Button>
        {hasGames && <Button onClick={() => print()}>{text.print}</Button>}
        {hasGames && <Button onClick={() => orSay(publish())}>{words.publish}</Button>}
      </>
    );
    return (
      <Layout title={title} back={CLUB_PAGE} only="club" bar={bar}>
        {hasGames ? (
          <div class="pile season-tables">
            <Filters season={season} outlook={outlook} />
            {seasonTables(season).map((table) => (
              <Section title={table.title}>
                <Table
                  table={table}
                  onName={(at) => orSay(showCareer(table.members[at], signal))}
                />
                {table.note && <p class="aside">{table.note}</p>}
              </Section>
            ))}
          </div>
        ) : (
          <Section title={text.empty}>
            <p class="aside">{text.emptyWhy}</p>
          </Section>
        )}
      </Layout>
    );
  }
  showPage(<Content />, signal);
};
