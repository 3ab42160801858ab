// What follows the main stage: who would go through, the draw, and then its scores.
import { computed, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { drawnFor, passedOver, qualifiersOf } from '../../../worker/score-sheet/event/draw.ts';
import { formOf } from '../../../worker/score-sheet/event/forms.ts';
import { MOST_ENTRANTS, MOST_PLANNED, newStage } from '../../../worker/score-sheet/event/plan.ts';
import type { Stage } from '../../../worker/score-sheet/event/plan.ts';
import { openIn } from '../../../worker/score-sheet/event/progress.ts';
import { standingsOf } from '../../../worker/score-sheet/event/standings.ts';
import type { ClubEvent, Entrant } from '../../../worker/score-sheet/event/types.ts';
import { Button, Choice, SwitchRow } from '../../shell/ui/controls.tsx';
import { notify } from '../../shell/ui/notices.tsx';
import type { Say } from '../device.ts';
import { draftsAt } from '../drafts.ts';
import { NumberField, showForm } from '../form-card.tsx';
import { Section } from '../layout.tsx';
import { gameName, stageName } from '../naming.ts';
import { orSay } from '../sheet-worker.ts';
import { words } from '../words.ts';
import { askToRemove, edit, type AtDesk } from './desk.ts';
import { isTyped, type Entry } from './entry.ts';
import { Grid } from './grid.tsx';
import { Matches } from './matches.tsx';
import { eventWords as text } from './words.ts';

const namesOf = (entrants: Entrant[]): string => entrants.map(({ name }) => name).join(', ');

function Qualifiers({ desk, event, stages }: AtDesk & { stages: Stage[] }): VNode {
  const waiting = event.clashes.length + draftsAt(desk.key).all.value.filter(isTyped).length;
  const left = event.entrants.filter(({ until }) => until !== null);
  const [open, qualifiers] = [openIn(event.rounds[0]), qualifiersOf(event, stages)];
  return (
    <>
      {open > 0 && <p class="message">{text.stillOpen(open)}</p>}
      {waiting > 0 && <p class="message">{text.waiting(waiting)}</p>}
      {event.plan.teamSize > 0 && <p class="aside">{text.notTeams}</p>}
      {qualifiers.flat().length > 0 && <p class="aside">{text.wouldGoThrough}</p>}
      {qualifiers.map((groups, at) =>
        groups.map(({ class: group, entrants }) => (
          <p class="through">
            <b>
              {[stageName(stages[at]), group && text.className(group)].filter(Boolean).join(', ')} (
              {entrants.length}):
            </b>{' '}
            {namesOf(entrants)}
          </p>
        )),
      )}
      {left.length > 0 && <p class="aside">{text.haveLeft(namesOf(left))}</p>}
    </>
  );
}

function showFinal({ desk, event }: AtDesk): void {
  const [, planned, others] = event.plan.stages as (Stage | undefined)[];
  const isDrawn = drawnFor(event, 'final') !== null;
  const was = planned ?? newStage('final', { size: Math.min(4, event.entrants.length || 1) });
  const [size, games, finalGames] = [was.size || '', was.games, was.finalGames].map((count) =>
    signal(String(count)),
  );
  const [meets, byClass] = [signal(was.meets), signal(was.byClass)];
  const hasConsolation = signal(others !== undefined);
  const stages = computed((): Stage[] => {
    const both = {
      meets: meets.value,
      byClass: byClass.value,
      games: Number(games.value),
      finalGames: Number(finalGames.value) || was.finalGames,
    };
    const final = { ...was, ...both, size: Number(size.value) };
    const isTwo = hasConsolation.value && meets.value === 'knockOut';
    return isTwo ? [final, newStage('consolation', both)] : [final];
  });
  const submit = (say: Say): unknown =>
    edit(desk, { kind: 'draw', stages: stages.value }, text.draw, say);
  async function drop(): Promise<void> {
    const keepsPlan = formOf(event.plan) === 'championship';
    if (await edit(desk, { kind: 'undraw', keepsPlan }, text.dropFinal)) card.close();
  }
  const card = showForm(
    {
      title: text.final,
      signal: desk.signal,
      yes: isDrawn ? text.drawAgain : text.draw,
      submit,
      others: () =>
        (isDrawn || (planned && formOf(event.plan) !== 'championship')) && (
          <Button onClick={() => askToRemove(desk, text.dropping, drop)}>{text.dropFinal}</Button>
        ),
    },
    () => {
      const isKnockOut = meets.value === 'knockOut';
      const range = { min: 1, max: MOST_PLANNED };
      return (
        <>
          <div class="fields">
            <NumberField
              label={text.finalists}
              text={size}
              min={1}
              max={MOST_ENTRANTS}
              required={false}
              placeholder={text.betterHalf}
            />
            <Choice
              label={text.theyPlay}
              options={Object.entries(text.meets) as [Stage['meets'], string][]}
              value={meets.value}
              onChoose={(chosen) => (meets.value = chosen)}
            />
            <NumberField
              label={isKnockOut ? text.matchGames : text.gamesEach}
              text={games}
              {...range}
            />
            {isKnockOut && <NumberField label={text.finalGames} text={finalGames} {...range} />}
          </div>
          {isKnockOut && (
            <SwitchRow
              {...text.consolation}
              get={() => hasConsolation.value}
              set={(on) => void (hasConsolation.value = on)}
            />
          )}
          {event.plan.classes.length > 0 && (
            <SwitchRow
              {...text.byClass}
              get={() => byClass.value}
              set={(on) => void (byClass.value = on)}
            />
          )}
          <Qualifiers desk={desk} event={desk.event.value ?? event} stages={stages.value} />
          <p class="aside">{text.aboutFinal}</p>
        </>
      );
    },
  );
}

/** Where each of them now begins, if they are in a stage after the main one. */
function startsOf({ rounds }: ClubEvent, ids: (string | undefined)[]): string[] {
  return ids.flatMap((id) => {
    const [start] = rounds
      .slice(1)
      .flatMap((round) =>
        round.rows
          .filter(({ entrant }) => entrant.id === id)
          .map((row) => ({ round: round.id, row })),
      );
    if (!start) return [];
    const { round, row } = start;
    return text.startsAt(row.entrant.name, gameName({ round, number: 1 }), row.boards[0] ?? 0);
  });
}

function showStandIn({ desk, event }: AtDesk): void {
  const stages = event.plan.stages.filter(({ id }) => drawnFor(event, id));
  const stage = signal(stages[0]);
  const [out, by] = [signal<string | undefined>(undefined), signal<string | undefined>(undefined)];
  // Whoever came closest is the first to be offered.
  const ranked = standingsOf(event.rounds[0].rows, event.plan.ties).map(({ entrant }) => entrant);
  const everyone = [...new Set([...ranked, ...event.entrants])];
  async function submit(say: Say): Promise<unknown> {
    if (!out.value && !by.value) return say(text.choosePlayer);
    const standIn = { stage: stage.value.id, out: out.value, by: by.value };
    const made = await edit(desk, { kind: 'standIn', ...standIn }, text.standIn, say);
    const starts = made ? startsOf(desk.event.peek() ?? event, [by.value, out.value]) : [];
    if (starts.length > 0) notify(starts.join(' '), 'score-sheet');
    return made;
  }
  showForm({ title: text.standIn, signal: desk.signal, yes: text.save, submit }, () => {
    const drawn = new Set(drawnFor(event, stage.value.id));
    const choice = (label: string, who: typeof out, isIn: boolean): VNode => (
      <Choice
        label={label}
        options={[
          [undefined, text.noOne],
          ...everyone
            .filter((each) => drawn.has(each) === isIn)
            .map(({ id, name }) => [id, name] as const),
        ]}
        value={who.value}
        onChoose={(chosen) => (who.value = chosen)}
      />
    );
    return (
      <>
        <div class="fields">
          {stages.length > 1 && (
            <Choice
              label={text.where}
              options={stages.map((each) => [each, stageName(each)] as const)}
              value={stage.value}
              onChoose={(chosen) =>
                ([stage.value, out.value, by.value] = [chosen, undefined, undefined])
              }
            />
          )}
          {choice(text.goesOut, out, true)}
          {choice(text.comesIn, by, false)}
        </div>
        <p class="aside">
          {text.aboutStandIn} {stages.length > 1 && text.aboutSwap}
        </p>
      </>
    );
  });
}

function BeforeDraw(at: AtDesk): VNode {
  const stages = at.event.plan.stages.slice(1);
  const draw = (): void => orSay(edit(at.desk, { kind: 'draw', stages }, text.draw));
  return (
    <Section title={text.final}>
      <p class="aside">{text.aboutFinal}</p>
      {stages.length > 0 && <Qualifiers {...at} stages={stages} />}
      <div class="bar">
        {stages.length > 0 && <Button class="main" onClick={draw} children={text.draw} />}
        <Button class={stages.length > 0 ? undefined : 'main'} onClick={() => showFinal(at)}>
          {stages.length > 0 ? text.changeFinal : text.planFinal}
        </Button>
      </div>
    </Section>
  );
}

export function Final({
  entry,
  stretch,
  ...at
}: AtDesk & { entry: Entry; stretch: number }): VNode {
  const { desk, event } = at;
  if (!drawnFor(event, 'final')) return <BeforeDraw {...at} />;
  const [rounds, missed] = [event.rounds.slice(1), namesOf(passedOver(event))];
  const drawn = event.plan.stages.flatMap(({ id }) => drawnFor(event, id) ?? []);
  const grid = rounds.find(({ places, rows }) => places === 0 && rows.length > 0);
  return (
    <>
      {grid ? (
        <Grid event={event} round={grid} stretch={stretch} entry={entry} />
      ) : (
        <Matches desk={desk} rounds={rounds.filter(({ places }) => places > 0)} entry={entry} />
      )}
      <div class="card note">
        <p class={missed ? 'message' : undefined}>
          {missed ? text.passedOver(missed) : words.players(drawn.length)}
        </p>
        <div class="bar">
          <Button onClick={() => showStandIn(at)}>{text.standIn}</Button>
          <Button onClick={() => showFinal(at)}>{text.changeFinal}</Button>
        </div>
      </div>
    </>
  );
}
