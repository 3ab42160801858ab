// My club: the next evening, the season, the events and the members.
import { signal as signalOf } from '@preact/signals';
import type { VNode } from 'preact';
import { lastEvening, planLike } from '../../../worker/score-sheet/club/next.ts';
import type { Summary } from '../../../worker/score-sheet/club/overview.ts';
import type { Plan } from '../../../worker/score-sheet/event/plan.ts';
import type { Season } from '../../../worker/score-sheet/season/season.ts';
import type { Page } from '../../shell/app/contract.ts';
import { ask } from '../../shell/cards/question.tsx';
import { safekeepingNote } from '../../shell/cards/safekeeping.tsx';
import { dayName, today, watchDate } from '../../shell/ui/calendar.ts';
import { Button, IconButton } from '../../shell/ui/controls.tsx';
import { changedFrom } from '../changed-from.ts';
import { answerTo, attempt, events, watchEvents, type Say } from '../device.ts';
import { eventWords } from '../event/words.ts';
import { ExportButton, ImportButton } from '../files/buttons.tsx';
import { NameField, showForm } from '../form-card.tsx';
import { Layout, Section, showPage } from '../layout.tsx';
import { nameOf } from '../naming.ts';
import { Table } from '../results/table.tsx';
import { routeOf, SEASON_PAGE, SHEET } from '../routes.ts';
import { showRules } from '../season/rules.tsx';
import { leadersTable, seasonTitle } from '../season/tables.ts';
import { seasonWords } from '../season/words.ts';
import { orSay, sheetWorker } from '../sheet-worker.ts';
import { words } from '../words.ts';
import { BringBack, EventList, fullName, setRemoved, NewEventButton, Warnings } from './events.tsx';
import type { AtHome } from './member-cards.tsx';
import { Members } from './members.tsx';
import { Paged } from './paged.tsx';
import { nextWeekly } from './weekly.ts';
import { clubWords as text } from './words.ts';
import './club.css';

const EVENTS_PER_PAGE = 8;
const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5';

function showName({ home, signal }: AtHome): void {
  const name = signalOf(home.rules.name);
  const submit = (say: Say): unknown =>
    attempt(
      {
        kind: 'club',
        edit: { kind: 'rules', rules: changedFrom(home.rules, { name: name.value.trim() }) },
      },
      text.clubName,
      say,
    );
  showForm({ title: text.clubName, signal, yes: text.save, submit }, () => (
    <NameField label={text.name} text={name} required={false} />
  ));
}

async function create(plan: Plan): Promise<void> {
  const made = await attempt({ kind: 'create', plan }, `${words.newEvent}: ${nameOf(plan)}`);
  if (made) location.hash = routeOf(made.key);
}

function NextEvening({ home, signal, date }: AtHome & { date: string }): VNode {
  const next = home.events.findLast(({ plan, isFinished }) => plan.date >= date && !isFinished);
  const last = lastEvening(home.events.map(({ plan }) => plan));
  const named = last && { ...last, name: last.name || eventWords.forms.evening[0] };
  const like = !next && named && planLike(named, home.rules, nextWeekly(named.date, date));
  return (
    <Section title={text.next}>
      {next ? (
        <EventList events={[next]} />
      ) : (
        <p class="aside">{like ? text.likeLast(nameOf(last)) : text.noneNext}</p>
      )}
      <div class="actions">
        {like && (
          <Button class="main" onClick={() => orSay(create(like))}>
            {text.planOn(dayName(like.date, { weekday: 'short', day: 'numeric', month: 'short' }))}
          </Button>
        )}
        <NewEventButton overview={home} signal={signal} />
      </div>
    </Section>
  );
}

function Glance({ season }: { season: Season }): VNode {
  const table = leadersTable(season);
  return (
    <Section title={seasonTitle(season)}>
      <p class="aside">{season.keys.length > 0 ? table.note : seasonWords.emptyWhy}</p>
      {table.rows.length > 0 && <Table table={table} />}
      <div class="actions">
        <a class="button" href={SEASON_PAGE}>
          {text.toSeason}
        </a>
      </div>
    </Section>
  );
}

function Events({ home, signal }: AtHome): VNode {
  function removing(event: Summary): VNode {
    const what = fullName(event);
    const question = {
      title: text.removeQuestion,
      text: text.removeWhy,
      what,
      yes: text.remove,
      no: text.keep,
    };
    const remove = (): void => setRemoved(event, true);
    return (
      <IconButton
        label={words.removeEvent(what)}
        path={BIN}
        onClick={() => ask(question, remove, signal)}
      />
    );
  }
  const list = (all: Summary[], areRemoved: boolean): VNode => (
    <Paged all={all} perPage={EVENTS_PER_PAGE} labels={[words.newer, words.older]}>
      {(some) => (
        <EventList
          events={some}
          areRemoved={areRemoved}
          tool={areRemoved ? (event) => <BringBack event={event} signal={signal} /> : removing}
        />
      )}
    </Paged>
  );
  const hasEvents = home.events.length > 0;
  return (
    <Section title={words.events}>
      {hasEvents ? list(home.events, false) : <p class="aside">{words.noEvents}</p>}
      <div class="actions">
        <ImportButton signal={signal} />
        {hasEvents && <ExportButton name={home.rules.name || words.fileName} signal={signal} />}
      </div>
      {home.removed.length > 0 && (
        <details>
          <summary>{text.removed(home.removed.length)}</summary>
          {list(home.removed, true)}
        </details>
      )}
    </Section>
  );
}

export const page: Page = async ({ signal }) => {
  const [safekeeping] = await Promise.all([safekeepingNote(), watchEvents(signal)]);
  const answer = await answerTo(() => {
    const stored = events.stored.value;
    return sheetWorker.call(async (api) => api.home(stored));
  }, signal);
  const date = signalOf(today());
  watchDate(() => (date.value = today()), signal);

  function Content(): VNode {
    const home = answer.value;
    const at = { home, signal };
    const bar = (
      <>
        <Button onClick={() => showName(at)}>{text.clubName}</Button>
        <Button onClick={() => showRules(home.rules, signal)}>{seasonWords.club}</Button>
      </>
    );
    return (
      <Layout title={home.rules.name || words.club} back={SHEET} bar={bar} class="club">
        <Warnings overview={home} signal={signal} />
        <div class="leaves">
          <div class="pile">
            <NextEvening {...at} date={date.value} />
            <Events {...at} />
          </div>
          <div class="pile">
            <Glance season={home.season} />
            <Members {...at} />
          </div>
        </div>
        {home.events.length + home.members.length > 0 && safekeeping}
      </Layout>
    );
  }
  showPage(<Content />, signal);
};
