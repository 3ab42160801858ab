// The card on which players are picked, or their names typed.
import { signal } from '@preact/signals';
import { isName, playerKey } from '../../../worker/players.ts';
import type { Member } from '../../../worker/score-sheet/club/members.ts';
import { LONGEST_NAME, Names, type Named } from '../../../worker/score-sheet/club/names.ts';
import type { Newcomer } from '../../../worker/score-sheet/event/edits.ts';
import { nextGame } from '../../../worker/score-sheet/event/progress.ts';
import type { ClubEvent } from '../../../worker/score-sheet/event/types.ts';
import { players } from '../../results/device.ts';
import { Button, Choice } from '../../shell/ui/controls.tsx';
import { events, type Say } from '../device.ts';
import { NameField, showForm } from '../form-card.tsx';
import { byName } from '../naming.ts';
import { sheetWorker } from '../sheet-worker.ts';
import { whoAre } from '../who-is.tsx';
import { classChoices, edit, gameChoices, type AtDesk } from './desk.ts';
import { inTeams, teamCalled } from './groups.ts';
import { eventWords as text } from './words.ts';

export const membersNow = (): Promise<Member[]> =>
  sheetWorker.call(async (api) => api.members(events.stored.peek()));

interface Line {
  name: string;
  class: string;
  team: string;
}

/** A name on each line. A tab, as between pasted columns, or a semicolon puts a class after it, and then a team. */
export const readLines = (typed: string): Line[] =>
  typed
    .split('\n')
    .map((line) => line.split(/[\t;]/).map((part) => part.trim()))
    .filter(([name]) => isName(name))
    .map(([name, group = '', team = '']) => ({ name, class: group.replaceAll(',', ''), team }));

/** The members who can still be entered, and this device's players who are no members. */
function rosterOf({ entrants }: ClubEvent, members: Member[]): Pick<Member, 'name'>[] {
  const [names, entered] = [new Names(members), new Set(entrants.map(({ member }) => member))];
  const own = players.listed.filter(({ name }) => !names.same(name) && !names.former(name));
  const free = members.filter(({ id, hasLeft }) => !hasLeft && !entered.has(id));
  return byName([...free, ...own], ({ name }) => name);
}

/** A class that the event does not have comes along only if it was typed, or set by hand. */
function classOf({ plan }: ClubEvent, typed: string, member: Member | undefined): string {
  const own = typed || (member?.class ?? '');
  const listed = plan.classes.find((each) => playerKey(each) === playerKey(own));
  return listed ?? (typed || member?.isClassSet ? own : '');
}

export async function showEnter({ desk, event: opened }: AtDesk): Promise<void> {
  const members = await membersNow();
  // A second tap may have come meanwhile.
  if (document.querySelector('dialog[open]')) return;
  const roster = rosterOf(opened, members);
  const byId = new Map(members.map((member) => [member.id, member]));
  const picked = signal(new Set<(typeof roster)[number]>());
  const [typed, group, team, from] = [signal(''), signal(''), signal(''), signal(nextGame(opened))];
  const { teamSize, classes, stages } = opened.plan;

  function toggle(one: (typeof roster)[number]): void {
    const all = new Set(picked.value);
    if (!all.delete(one)) all.add(one);
    picked.value = all;
  }

  function newcomerOf(event: ClubEvent, line: Line, who: Named): Newcomer & { team: string } {
    return {
      id: who.id,
      name: who.name,
      class: classOf(event, line.class || group.value, byId.get(who.id)),
      from: from.value,
      team: teamSize > 0 ? teamCalled(event, line.team || team.value) : '',
    };
  }

  async function submit(say: Say): Promise<unknown> {
    const chosen = [...picked.value];
    const written = readLines(typed.value);
    const lines = [...chosen.map(({ name }) => ({ name, class: '', team: '' })), ...written];
    const long = written.find(({ name }) => name.length > LONGEST_NAME);
    if (long) return say(text.tooLong(long.name.slice(0, 30), LONGEST_NAME));
    if (lines.length === 0) return say(text.nobody);
    // A member who was picked is that member, even if another has the same name.
    const known = lines.map((_, at) => members.find((member) => member === chosen[at]));
    const unknown = lines.filter((_, at) => !known[at]).map(({ name }) => name);
    const meant = await whoAre(unknown, members, desk.signal);
    if (!meant) return null;
    const event = desk.event.peek() ?? opened;
    const all = lines.map((line, at) =>
      newcomerOf(event, line, known[at] ?? (meant.shift() as Named)),
    );
    const entered = new Set(event.entrants.map(({ member }) => member));
    const twice = all.find(({ id }) => entered.size === entered.add(id).size);
    if (twice) return say(text.twice(twice.name));
    const newcomers = teamSize > 0 ? inTeams(event, all) : all;
    return edit(desk, { kind: 'enter', players: newcomers }, text.enter, say);
  }

  showForm({ title: text.enter, signal: desk.signal, yes: text.add, submit }, () => {
    const order = new Map([...picked.value].map((each, at) => [each, at + 1]));
    return (
      <>
        {teamSize > 0 && <p class="aside">{text.fillTeams(teamSize)}</p>}
        {stages[0].meets === 'pools' && <p class="aside">{text.fillPools}</p>}
        {roster.length > 0 && (
          <div class="chips" role="group" aria-label={text.roster} data-repeats>
            <Button onClick={() => (picked.value = new Set([...picked.value, ...roster]))}>
              {text.everyone}
            </Button>
            {roster.map((each) => (
              <Button class="chip" aria-pressed={order.has(each)} onClick={() => toggle(each)}>
                <bdi>{each.name}</bdi>
                {teamSize > 0 && <small aria-hidden="true">{order.get(each)}</small>}
              </Button>
            ))}
          </div>
        )}
        <label class="field">
          <span>{text.names}</span>
          <textarea
            class="names"
            rows={4}
            autocomplete="off"
            autocapitalize="words"
            spellcheck={false}
            value={typed}
            onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
          />
        </label>
        <div class="fields">
          {teamSize > 0 && (
            <NameField
              label={text.teamOfAll}
              text={team}
              required={false}
              placeholder={text.byPlayers}
            />
          )}
          {classes.length > 0 && (
            <Choice
              label={text.class}
              options={classChoices(opened, text.usualClass)}
              value={group.value}
              onChoose={(chosen) => (group.value = chosen)}
            />
          )}
          {nextGame(opened) > 1 && (
            <Choice
              label={text.from}
              options={gameChoices(stages[0].games)}
              value={from.value}
              onChoose={(chosen) => (from.value = chosen)}
            />
          )}
        </div>
      </>
    );
  });
}
