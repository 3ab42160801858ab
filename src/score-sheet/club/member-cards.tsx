// The cards on which members are added, changed and merged.
import { signal as signalOf } from '@preact/signals';
import { isName, playerKey } from '../../../worker/players.ts';
import type { ClubEdit } from '../../../worker/score-sheet/club/edits.ts';
import { eveningsTogether } from '../../../worker/score-sheet/club/lookalikes.ts';
import type { Member } from '../../../worker/score-sheet/club/members.ts';
import { LONGEST_NAME, Names } from '../../../worker/score-sheet/club/names.ts';
import type { Home } from '../../../worker/score-sheet/club/overview.ts';
import type { Body } from '../../shell/cards/show.tsx';
import { Button, Choice, SwitchRow } from '../../shell/ui/controls.tsx';
import { notify } from '../../shell/ui/notices.tsx';
import { changedFrom } from '../changed-from.ts';
import { attempt, type Say } from '../device.ts';
import { readLines } from '../event/enter.tsx';
import { eventWords } from '../event/words.ts';
import { NameField, showForm } from '../form-card.tsx';
import { byName } from '../naming.ts';
import { orSay } from '../sheet-worker.ts';
import { whoAre } from '../who-is.tsx';
import { words } from '../words.ts';
import { clubWords as text } from './words.ts';

export interface AtHome {
  home: Home;
  signal: AbortSignal;
}

/** Says that it is done, once it is. Those words also name the step for Undo. */
async function editAndTell(edit: ClubEdit, done: string, say?: Say): Promise<unknown> {
  const made = await attempt({ kind: 'club', edit }, done, say);
  if (made) notify(done, 'score-sheet');
  return made;
}

/** As the club spells it, if it has that class. */
function classCalled({ rules, members }: Home, typed: string): string {
  const name = typed.replace(/[,;]/g, '').trim();
  const known = [...rules.classes.map((each) => each.name), ...members.map((each) => each.class)];
  return known.find((each) => playerKey(each) === playerKey(name)) ?? name;
}

export function showAddMembers({ home, signal }: AtHome): void {
  const typed = signalOf('');
  async function submit(say: Say): Promise<unknown> {
    const lines = readLines(typed.value);
    const long = lines
      .flatMap((line) => [line.name, line.class])
      .find(({ length }) => length > LONGEST_NAME);
    if (long) return say(eventWords.tooLong(long.slice(0, 30), LONGEST_NAME));
    if (lines.length === 0) return say(text.nobody);
    const meant = await whoAre(
      lines.map(({ name }) => name),
      home.members,
      signal,
    );
    if (!meant) return null;
    const [names, known] = [
      new Names(home.members),
      new Map(home.members.map((each) => [each.id, each])),
    ];
    const members = meant.map(({ id, name }, at) => ({
      id,
      name,
      class: classCalled(home, lines[at].class),
      unlike: known.has(id) ? [] : names.close(name).map((other) => other.id),
    }));
    const joining = new Set(meant.filter(({ id }) => known.get(id)?.hasLeft !== false));
    if (joining.size === 0 && members.every((each) => !each.class)) return say(text.allKnown);
    const done = joining.size > 0 ? text.added(joining.size) : text.classesSet;
    return editAndTell({ kind: 'join', members }, done, say);
  }
  showForm({ title: text.addMembers, signal, yes: text.add, submit }, () => (
    <>
      <label class="field">
        <span>{text.names}</span>
        <textarea
          rows={5}
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        />
      </label>
      <p class="aside">{text.aboutNames}</p>
    </>
  ));
}

export function showMerge({ home, signal }: AtHome, member: Member, likely: Member | null): void {
  const others = home.members.filter(({ id }) => id !== member.id);
  const offered = new Set([
    ...new Names(others).close(member.name),
    ...byName(others, ({ name }) => name),
  ]);
  const [other, keepsOwnName] = [signalOf(likely), signalOf(false)];
  function submit(say: Say): unknown {
    if (!other.value) return say(text.chooseFirst);
    const [from, into] = keepsOwnName.value ? [other.value, member] : [member, other.value];
    return editAndTell({ kind: 'merge', from, into }, text.merged(from.name, into.name), say);
  }
  showForm({ title: text.mergeOne(member.name), signal, yes: text.merge, submit }, () => {
    const together = other.value ? eveningsTogether(member, other.value) : 0;
    return (
      <>
        <div class="fields">
          <Choice<Member | null>
            label={text.samePerson}
            options={[
              [null, text.choose],
              ...[...offered].map((each) => [each, each.name] as const),
            ]}
            value={other.value}
            onChoose={(chosen) => (other.value = chosen)}
          />
          {other.value && (
            <Choice
              label={text.nameStays}
              options={[
                [false, other.value.name],
                [true, member.name],
              ]}
              value={keepsOwnName.value}
              onChoose={(chosen) => (keepsOwnName.value = chosen)}
            />
          )}
        </div>
        <p class="aside">{text.aboutMerger}</p>
        {together > 0 && <p role="alert">{text.together(together)}</p>}
      </>
    );
  });
}

export function showMember(at: AtHome, member: Member): void {
  const { home, signal } = at;
  const [name, hasLeft] = [signalOf(member.name), signalOf(member.hasLeft)];
  const was = { ...member, class: member.isClassSet ? member.class : '' };
  const group = signalOf(was.class);
  const rest = home.members.filter(({ id }) => id !== member.id);

  function submit(say: Say): unknown {
    const typed = name.value.trim();
    if (!isName(typed)) return say(words.fillIn(text.name));
    const holder = typed !== member.name && new Names(rest).same(typed);
    if (holder) return say(text.nameTaken(holder.name));
    const fields = { name: typed, class: classCalled(home, group.value), hasLeft: hasLeft.value };
    const edit: ClubEdit = { kind: 'member', id: member.id, ...changedFrom(was, fields) };
    return attempt({ kind: 'club', edit }, text.change(member.name), say);
  }
  async function separate({ id, name: own }: Member['merged'][number]): Promise<void> {
    if (await editAndTell({ kind: 'separate', id }, text.separated(own))) card.close();
  }
  function merge(): void {
    card.close();
    showMerge(at, member, null);
  }

  const others: Body = () => rest.length > 0 && <Button onClick={merge}>{text.merge}</Button>;
  const card = showForm({ title: member.name, signal, yes: text.save, submit, others }, () => (
    <>
      <div class="fields">
        <NameField label={text.name} text={name} />
        <NameField
          label={text.class}
          text={group}
          required={false}
          placeholder={member.isClassSet ? '' : member.class}
        />
      </div>
      <p class="aside">{`${text.aboutName} ${text.aboutClass}`}</p>
      <SwitchRow
        {...text.hasLeft}
        get={() => hasLeft.value}
        set={(on) => void (hasLeft.value = on)}
      />
      {member.merged.length > 0 && <h2>{text.mergedWith}</h2>}
      <div class="actions">
        {member.merged.map((each) => (
          <Button onClick={() => orSay(separate(each))}>{text.separate(each.name)}</Button>
        ))}
      </div>
    </>
  ));
}
