// "Who is playing": the one card for all company.
import { computed, signal as signalOf } from '@preact/signals';
import type { VNode } from 'preact';
import { isName } from '../../../worker/players.ts';
import type { Seat } from '../../../worker/sjoel/match/terms.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { readHistory, type FinishedGame } from '../../results/history.ts';
import { newPlayerWords } from '../../results/new-player.tsx';
import type { Host } from '../../shell/app/contract.ts';
import { showSheet } from '../../shell/cards/show.tsx';
import { words as shellWords } from '../../shell/language/words.ts';
import { ifReadable, store } from '../../shell/storage/device-store.ts';
import { Button, Message, SwitchRow } from '../../shell/ui/controls.tsx';
import { PlayTogether } from '../../together/cards/play-together.tsx';
import { coachOn } from '../settings.ts';
import { titleWords } from '../title-words.ts';
import { formatOf, headStartsOf, named, OFFERED, recall, remember, setUpFrom } from './choices.ts';
import type { Choices } from './choices.ts';
import { describe, formatFields } from './format.tsx';
import { newMatch } from './new-match.ts';
import { Aids, Seats } from './seats.tsx';
import styles from './set-up.module.css';
import { matchWords } from './words.ts';

const bringIntoView = (more: HTMLElement | null): void =>
  more?.firstElementChild?.scrollIntoView({ block: 'nearest' });

export async function showSetUp(host: Host<Sjoel>, signal: AbortSignal): Promise<void> {
  const choices = signalOf(await recall());
  const [typed, problem, hasMore] = [
    signalOf(''),
    signalOf<string | false>(false),
    signalOf(false),
  ];
  const games = signalOf<FinishedGame[]>([]);
  const history = ifReadable(readHistory(store)).then((read) => (games.value = read?.games ?? []));
  const starts = computed(() => headStartsOf(choices.value, games.value));

  function choose(change: Partial<Choices>): void {
    choices.value = { ...choices.value, ...change };
    problem.value = false;
  }
  const reseat = (seats: Seat[]): void => choose({ seats });
  const fieldsOf = formatFields(formatOf(choices.value), OFFERED, (change) =>
    choose({ format: { ...choices.value.format, ...change } }),
  );

  /** Says whether the choices hold. A name that was typed is not left behind. */
  function settle(): boolean {
    const name = typed.value.trim();
    problem.value = isName(name)
      ? newPlayerWords.which(name)
      : fieldsOf(formatOf(choices.value)).whyNot;
    if (!problem.value) remember(choices.value);
    return !problem.value;
  }

  async function begin(): Promise<void> {
    if (!settle()) return;
    if (choices.value.hasHeadStart) await history;
    if (!signal.aborted) host.newGame(newMatch(setUpFrom(choices.value, starts.value)));
  }

  function HeadStart(): VNode {
    const given = named(choices.value.seats).flatMap(({ who }, at) =>
      starts.value?.[at] ? `${who.name} +${starts.value[at]}` : [],
    );
    const { name, even, notYet } = matchWords.headStart;
    return starts.value ? (
      <SwitchRow
        label={name}
        hint={given.join(', ') || even}
        get={() => choices.value.hasHeadStart}
        set={(hasHeadStart) => choose({ hasHeadStart })}
      />
    ) : (
      <p class="aside">{notYet}</p>
    );
  }

  function body(): VNode {
    const [{ seats }, format] = [choices.value, formatOf(choices.value)];
    const [fields, isMatch] = [fieldsOf(format), format.rules !== 'practice'];
    const isCompany = isMatch && seats.length > 1;
    return (
      <>
        <Seats seats={seats} reseat={reseat} typed={typed}>
          <PlayTogether route={host.route} mayGo={settle} />
        </Seats>
        <div class={styles.column}>
          <p>
            <strong>{describe(format, isCompany)}</strong>
            <br />
            <span class="aside">{fields.about}</span>
          </p>
          {isCompany && <HeadStart />}
          <Button aria-expanded={hasMore.value} onClick={() => (hasMore.value = !hasMore.value)}>
            {shellWords.more}
          </Button>
          {hasMore.value && (
            <div class={styles.more} ref={bringIntoView}>
              {[fields.rules, isMatch && fields.series, isCompany && fields.turns]}
              <div class={styles.board}>{fields.board}</div>
              {isMatch && <Aids seats={seats} reseat={reseat} />}
              {fields.realHand}
              <SwitchRow {...titleWords.coach} {...coachOn} />
            </div>
          )}
        </div>
      </>
    );
  }

  const kind = `set-up ${styles.card}`;
  showSheet({ title: titleWords.whoIsPlaying, kind, signal, isSingle: true }, body, () => (
    <>
      <Message text={problem.value} />
      <div class={styles.foot}>
        <p aria-live="polite">
          {named(choices.value.seats)
            .map(({ who }) => who.name)
            .join(', ') || matchWords.pickNames}
        </p>
        <Button class="main" onClick={begin}>
          {matchWords.start}
        </Button>
      </div>
    </>
  ));
}
