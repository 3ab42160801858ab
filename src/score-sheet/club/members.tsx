// The list of members, and the question about two who may be one.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { playerKey } from '../../../worker/players.ts';
import type { Member } from '../../../worker/score-sheet/club/members.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { attempt } from '../device.ts';
import { Field } from '../form-card.tsx';
import { Section } from '../layout.tsx';
import { byName } from '../naming.ts';
import { Table, type ResultTable } from '../results/table.tsx';
import { seasonWords } from '../season/words.ts';
import { orSay } from '../sheet-worker.ts';
import { words } from '../words.ts';
import { showAddMembers, showMember, showMerge, type AtHome } from './member-cards.tsx';
import { Paged } from './paged.tsx';
import { clubWords as text } from './words.ts';

const PER_PAGE = 15;

/** Whoever searches need not type accents. */
const plain = (name: string): string => playerKey(name).normalize('NFD').replace(/\p{M}/gu, '');

const tableOf = (members: Member[]): ResultTable => ({
  title: text.members,
  columns: [
    { label: text.name, kind: 'name' },
    { label: text.class, kind: 'text' },
    { label: seasonWords.measures.attended, kind: 'figure' },
    { label: words.average, kind: 'figure' },
  ],
  rows: members.map((member) => [
    { text: member.name, note: member.hasLeft ? text.left : undefined },
    { text: member.class },
    { text: String(member.played.length) },
    { text: member.average === null ? '' : words.hundredths(member.average) },
  ]),
});

function Lookalikes({ at, pair: [one, other] }: { at: AtHome; pair: [Member, Member] }): VNode {
  const question = text.lookalikes(one.name, other.name);
  const areTwo = (): Promise<unknown> =>
    attempt({ kind: 'club', edit: { kind: 'areTwo', ids: [one.id, other.id] } }, text.areTwo);
  return (
    <div class="lookalikes" role="group" aria-label={question}>
      <p>{question}</p>
      <div class="actions">
        <Button onClick={() => showMerge(at, one, other)}>{text.merge}</Button>
        <Button onClick={() => orSay(areTwo())}>{text.areTwo}</Button>
      </div>
    </div>
  );
}

export function Members(at: AtHome): VNode {
  const { members, lookalikes } = at.home;
  const search = useSignal('');
  const all = useMemo(
    () => byName(members, ({ name }) => name).toSorted((a, b) => +a.hasLeft - +b.hasLeft),
    [members],
  );
  const isLong = all.length > PER_PAGE;
  const sought = isLong ? plain(search.value) : '';
  const found = sought ? all.filter(({ name }) => plain(name).includes(sought)) : all;
  return (
    <Section title={text.members}>
      {lookalikes.map((pair) => (
        <Lookalikes key={pair[0].id + pair[1].id} at={at} pair={pair} />
      ))}
      {isLong && <Field label={text.find} text={search} />}
      {found.length === 0 ? (
        <p class="aside">{sought ? text.noneFound : text.noMembers}</p>
      ) : (
        <Paged key={sought} all={found} perPage={PER_PAGE} labels={[text.earlier, text.later]}>
          {(some) => <Table table={tableOf(some)} onName={(row) => showMember(at, some[row])} />}
        </Paged>
      )}
      <div class="actions">
        <Button onClick={() => showAddMembers(at)}>{text.addMembers}</Button>
      </div>
    </Section>
  );
}
