// The format of a match on several devices.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { CHOOSABLE } from '../../../worker/sjoel/rule-sets.ts';
import { levelOf } from '../../../worker/who.ts';
import { freshSeed } from '../../shell/ui/seed.ts';
import type { RoomGame } from '../../together/room-game.ts';
import { formatOf, latest, named, recall } from '../match/choices.ts';
import { describe as describeFormat, formatFields } from '../match/format.tsx';
import { Terms, USUAL } from './rulebook.ts';

const orUsual = (terms: unknown): Terms => (v.is(Terms, terms) ? terms : USUAL);

export const freshTerms = (like?: unknown): Terms => ({ ...orUsual(like), seed: freshSeed() });

export const describe = (terms: unknown): string => describeFormat(orUsual(terms));

/** The seats and the format that were chosen under "Who is playing". */
export async function firstLobby(): ReturnType<NonNullable<RoomGame<unknown>['firstLobby']>> {
  const choices = latest ?? (await recall());
  const seats = named(choices.seats).map(({ who }) => ({ name: who.name, level: levelOf(who) }));
  return { terms: freshTerms({ ...formatOf(choices, true), seed: 0 }), seats };
}

export function termsFields(
  first: unknown,
  onChange: (terms: Terms) => void,
): { shown: VNode; whyNot(): string | false } {
  const terms = signal(orUsual(first));
  const fieldsOf = formatFields(terms.value, CHOOSABLE, (change) =>
    onChange((terms.value = orUsual({ ...terms.value, ...change }))),
  );
  function Fields(): VNode {
    const { rules, turns, series, board, realHand } = fieldsOf(terms.value);
    return (
      <div class="terms">
        <div>{[rules, turns, series]}</div>
        <div>{board}</div>
        <div>{realHand}</div>
      </div>
    );
  }
  return { shown: <Fields />, whyNot: () => fieldsOf(terms.value).whyNot };
}
