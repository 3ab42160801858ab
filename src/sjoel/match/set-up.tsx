// The match card.
import { signal as signalOf } from '@preact/signals';
import type { VNode } from 'preact';
import { RULE_SET_NAMES } from '../../../worker/sjoel/rule-sets.ts';
import type { Options } from '../../../worker/sjoel/types.ts';
import { showSheet } from '../../shell/cards/show.tsx';
import { ifReadable, store } from '../../shell/storage/device-store.ts';
import { Button, Message, SwitchRow } from '../../shell/ui/controls.tsx';
import { coachOn } from '../settings.ts';
import { words } from '../words.ts';
import { recall, remembered, setUpFrom } from './choices.ts';
import { sharedName, type Choices, type TypedSeat } from './choices.ts';
import { formatFields } from './format.tsx';
import { newMatch } from './new-match.ts';
import { Seats } from './seats.tsx';
import { matchWords } from './words.ts';

const KEY = 'match-set-up';

export async function showSetUp(
  start: (options: Options) => void,
  signal: AbortSignal,
): Promise<void> {
  const recalled = recall(await ifReadable(store.read(KEY)));
  // A second tap may have come while this was loading.
  if (document.querySelector('.set-up')) return;
  const choices = signalOf(recalled);
  const problem = signalOf<string | false>(false);
  const fieldsOf = formatFields(recalled, RULE_SET_NAMES, choose);

  function choose(change: Partial<Choices>): void {
    choices.value = { ...choices.value, ...change };
    problem.value = false;
  }

  function reseat(seats: TypedSeat[]): void {
    // Real hand comes and goes with company, and can then be switched.
    const hasCompany = seats.length > 1;
    choose({
      seats,
      ...(hasCompany !== choices.value.seats.length > 1 && { realHand: hasCompany }),
    });
  }

  function begin(): void {
    const chosen = choices.value;
    const shared = chosen.rules !== 'practice' && sharedName(chosen.seats);
    problem.value = shared ? matchWords.sameName(shared) : fieldsOf(chosen).whyNot;
    if (problem.value) return;
    const [options, kept] = [newMatch(setUpFrom(chosen)), remembered(chosen)];
    void store.change(KEY, () => kept);
    start(options);
  }

  function body(): VNode {
    const [{ rules, seats }, fields] = [choices.value, fieldsOf(choices.value)];
    const isMatch = rules !== 'practice';
    return (
      <>
        {isMatch && <Seats seats={seats} reseat={reseat} />}
        <div class="format">
          <div class="pair">{[fields.rules, isMatch && fields.series]}</div>
          <p class="aside">{fields.about}</p>
          {isMatch && seats.length > 1 && fields.turns}
          {fields.realHand}
          <SwitchRow label={words.coach.name} hint={words.coach.hint} {...coachOn} />
        </div>
      </>
    );
  }

  showSheet({ title: words.match, kind: 'set-up', signal }, body, () => (
    <>
      <Message text={problem.value} />
      <div class="actions">
        {fieldsOf(choices.value).board}
        <Button class="main" onClick={begin}>
          {matchWords.start}
        </Button>
      </div>
    </>
  ));
}
