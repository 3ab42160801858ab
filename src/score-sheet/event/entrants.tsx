// Who takes part: the list, and the cards on which a player or a team is changed.
import { signal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { isName } from '../../../worker/players.ts';
import { numbersFrom } from '../../../worker/score-sheet/event/plan.ts';
import { lastPlayed } from '../../../worker/score-sheet/event/rows.ts';
import { teamsOf, type Team } from '../../../worker/score-sheet/event/standings.ts';
import type { Row } from '../../../worker/score-sheet/event/types.ts';
import { Button, Choice, IconButton } from '../../shell/ui/controls.tsx';
import { notify } from '../../shell/ui/notices.tsx';
import { changedFrom } from '../changed-from.ts';
import { attempt, type Say } from '../device.ts';
import { NameField, showForm } from '../form-card.tsx';
import { Section } from '../layout.tsx';
import { orSay } from '../sheet-worker.ts';
import { whoAre } from '../who-is.tsx';
import { words } from '../words.ts';
import { classChoices, edit, gameChoices, PENCIL, type AtDesk } from './desk.ts';
import { membersNow, showEnter } from './enter.tsx';
import { groupsIn, inTeams, newTeamFor, teamCalled, type Group } from './groups.ts';
import { eventWords as text } from './words.ts';

const choice = <Value,>(
  label: string,
  options: (readonly [Value, string])[],
  own: Signal<Value>,
): VNode => (
  <Choice
    label={label}
    options={options}
    value={own.value}
    onChoose={(chosen) => (own.value = chosen)}
  />
);

function showEntrant({ desk, event }: AtDesk, row: Row): void {
  const { entrant } = row;
  const { id, member } = entrant;
  const [name, group, team] = [entrant.name, entrant.class, entrant.team].map((own) => signal(own));
  const [from, until, pool] = [signal(entrant.from), signal(entrant.until), signal(entrant.pool)];
  const { classes, teamSize, stages } = event.plan;
  const { games, meets } = stages[0];

  async function submit(say: Say): Promise<unknown> {
    const called = name.value.trim();
    if (!isName(called)) return say(words.fillIn(text.name));
    if (until.value !== null && until.value < from.value) return say(text.leavesFirst);
    const isRenamed = called !== entrant.name;
    const members = isRenamed ? (await membersNow()).filter((each) => each.id !== member) : [];
    const [meant] = (await whoAre([called], members, desk.signal)) ?? [];
    if (!meant) return null;
    if (members.some((each) => each === meant)) return say(text.nameTaken(meant.name));
    const details = changedFrom(entrant, {
      from: from.value,
      until: until.value,
      class: group.value,
      team: team.value,
      pool: pool.value,
    });
    const made = await attempt(
      {
        kind: 'edit',
        key: desk.key,
        edit: { kind: 'amend', entrants: [{ id, ...details }] },
        club: isRenamed ? { kind: 'member', id: member, name: called } : undefined,
      },
      text.change(entrant.name),
      say,
    );
    if (made && until.value !== null && until.value < lastPlayed([row]))
      notify(text.playedLater(called), 'score-sheet');
    return made;
  }

  async function withdraw(): Promise<void> {
    card.close();
    if (await edit(desk, { kind: 'withdraw', id }, `${text.withdraw}: ${entrant.name}`))
      notify(text.withdrawn(entrant.name), 'score-sheet');
  }

  const teams = [
    ...(entrant.team ? [] : [['', text.noTeam] as const]),
    ...teamsOf(event).map((each) => [each.id, each.name] as const),
    [newTeamFor(event, id), text.newTeam] as const,
  ];
  // With one more than there are, so that a pool can be begun.
  const pools = numbersFrom(1, Math.max(...event.entrants.map((each) => each.pool)) + 1).map(
    (each) => [each, text.poolName(each)] as const,
  );
  const others = (): VNode => <Button onClick={() => orSay(withdraw())}>{text.withdraw}</Button>;
  const card = showForm(
    { title: entrant.name, signal: desk.signal, yes: text.save, submit, others },
    () => (
      <>
        <div class="fields">
          <NameField label={text.name} text={name} />
          {classes.length > 0 && choice(text.class, classChoices(event, text.noClass), group)}
          {teamSize > 0 && choice(text.team, teams, team)}
          {meets === 'pools' && choice(text.pool, pools, pool)}
          {games > 0 && choice(text.from, gameChoices(games), from)}
          {games > 0 && choice(text.until, [[null, text.toTheEnd], ...gameChoices(games)], until)}
        </div>
        {name.value.trim() !== entrant.name && (
          <p class="message" role="status">
            {text.renamesEverywhere(entrant.name)}
          </p>
        )}
      </>
    ),
  );
}

function showTeam({ desk, event }: AtDesk, { id, name: title, rows }: Team): void {
  const name = signal(id.startsWith('#') ? '' : id);
  function submit(say: Say): unknown {
    const others = event.entrants.filter(({ team }) => team !== id);
    const called = teamCalled({ ...event, entrants: others }, name.value);
    if (called && others.some(({ team }) => team === called)) return say(text.teamTaken(called));
    const team = called || (id.startsWith('#') ? id : newTeamFor(event, rows[0].entrant.id));
    const entrants = rows.map(({ entrant }) => ({ id: entrant.id, team }));
    return edit(desk, { kind: 'amend', entrants }, text.change(title), say);
  }
  showForm({ title, signal: desk.signal, yes: text.save, submit }, () => (
    <NameField label={text.name} text={name} required={false} placeholder={text.byPlayers} />
  ));
}

function makeTeams({ desk, event }: AtDesk, rows: Row[]): void {
  const alone = rows.map(({ entrant: { id } }) => ({ id, team: '' }));
  orSay(edit(desk, { kind: 'amend', entrants: inTeams(event, alone) }, text.makeTeams));
}

function GroupRows({ group: { title, rows, team }, ...at }: AtDesk & { group: Group }): VNode {
  const { classes, teamSize } = at.event.plan;
  const width = classes.length > 0 ? 2 : 1;
  return (
    <tbody>
      {title && (
        <tr class="group">
          <th scope="rowgroup" colSpan={width}>
            <bdi>{title}</bdi>
            {team && rows.length !== teamSize && (
              <small class="lacks">{text.teamHas(rows.length, teamSize)}</small>
            )}
          </th>
          <td class="tools">
            {team && (
              <IconButton
                label={text.nameTeam(title)}
                path={PENCIL}
                onClick={() => showTeam(at, team)}
              />
            )}
          </td>
        </tr>
      )}
      {rows.map((row) => (
        <tr key={row.entrant.id}>
          <th scope="row">
            <bdi>{row.entrant.name}</bdi>
            <small>{text.presence(row.entrant.from, row.entrant.until)}</small>
          </th>
          {width > 1 && <td>{row.entrant.class}</td>}
          <td class="tools">
            <IconButton
              label={text.change(row.entrant.name)}
              path={PENCIL}
              onClick={() => showEntrant(at, row)}
            />
          </td>
        </tr>
      ))}
    </tbody>
  );
}

export function Entrants(at: AtDesk): VNode {
  const { plan, entrants, rounds } = at.event;
  const alone = rounds[0].rows.filter(({ entrant }) => plan.teamSize > 0 && !entrant.team);
  return (
    <Section title={words.players(entrants.length)}>
      {entrants.length === 0 && <p class="aside">{text.noPlayers}</p>}
      <div class="bar">
        <Button class="main" onClick={() => orSay(showEnter(at))}>
          {text.enter}
        </Button>
        {alone.length > 0 && <Button onClick={() => makeTeams(at, alone)}>{text.makeTeams}</Button>}
      </div>
      {entrants.length > 0 && (
        <table class="ruled entrants" aria-label={text.tabs.players}>
          <thead>
            <tr>
              <th scope="col">{words.player}</th>
              {plan.classes.length > 0 && <th scope="col">{text.class}</th>}
              <td />
            </tr>
          </thead>
          {groupsIn(at.event, rounds[0]).map((group) => (
            <GroupRows key={group.id} {...at} group={group} />
          ))}
        </table>
      )}
    </Section>
  );
}
