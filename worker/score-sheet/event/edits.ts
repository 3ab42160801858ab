// Every change that an organiser makes to one event.
import { fault, type Fault } from '../../contract.ts';
import { playerKey } from '../../players.ts';
import { isPossible } from '../formats.ts';
import { entrantNamed, idsOf, isInSeason, lastNumber, newEntrant } from './event.ts';
import type { Clash, ClubEvent, Entrant, Plan } from './event.ts';
import { laterThan, relabelled } from './identity.ts';
import { allSubmitted, scored, settled, withClash, withoutAgreed } from './inbox.ts';
import type { ClashCode, Settlement } from './inbox.ts';
import { fitted, withGames } from './placing.ts';
import { withRota } from './rota.ts';
import { qualifiers } from './standings.ts';
import type { Target } from './submission.ts';

export type SetUp = Omit<Plan, 'final'>;

type Arrangement =
  | { kind: 'plan'; plan: SetUp }
  | { kind: 'enter'; players: Pick<Entrant, 'name' | 'class'>[]; from: number }
  | { kind: 'amend'; name: string; entrant: Omit<Entrant, 'boards' | 'ids'> }
  | { kind: 'withdraw'; name: string }
  | { kind: 'final'; final: Plan['final'] };

export type Edit =
  | Arrangement
  /** `was` is the score that the cell showed when the typing began. */
  | { kind: 'score'; cell: Target; text: string; was?: number | null }
  | { kind: 'submit'; submissions: Clash[] }
  | ({ kind: 'settle' } & Settlement);

export type EditCode =
  | ClashCode
  | 'settled'
  | 'nameTaken'
  | 'gamesPlayed'
  | 'notInFormat'
  | 'tooManyEntrants'
  | 'finalPlayed'
  | 'noQualifiers'
  | 'eventTaken';

type Outcome = ClubEvent | Fault<EditCode>;

export const MOST_ENTRANTS = 500;

function replanned(event: ClubEvent, setUp: SetUp): Outcome {
  const { plan: old } = event;
  const played = lastNumber(event.games, 'main');
  if (setUp.games > 0 && setUp.games < played) return fault('gamesPlayed', played);
  const unfit = event.games.find((game) => !isPossible(game, setUp.format));
  if (unfit) return fault('notInFormat', unfit.player, unfit.score, setUp.format);
  // A class whose place a new name has taken was renamed.
  const classOf = (name: string): string => {
    const successor = setUp.classes[old.classes.indexOf(name)] ?? '';
    return setUp.classes.includes(name) ? name : old.classes.includes(successor) ? '' : successor;
  };
  // Casual games show the switch as off, and left so it changes nothing for a day's other games.
  const isSwitched = setUp.inSeason !== isInSeason(event);
  const inSeason = isSwitched ? setUp.inSeason : old.inSeason;
  const next = {
    ...event,
    plan: { ...setUp, inSeason, final: old.final },
    entrants: event.entrants.map((entrant) => ({ ...entrant, class: classOf(entrant.class) })),
    games: event.games
      .map((game) => (game.casual && isSwitched ? { ...game, casual: undefined } : game))
      .map((game) => (setUp.format === old.format ? game : { ...game, format: setUp.format })),
  };
  return withRota(next, setUp.boards !== old.boards);
}

function entered(event: ClubEvent, { players, from }: Edit & { kind: 'enter' }): Outcome {
  const entrants = new Map(event.entrants.map((each) => [playerKey(each.name), each]));
  for (const { name, ...more } of players) {
    if (!entrants.has(playerKey(name)))
      entrants.set(playerKey(name), newEntrant(name, { ...more, from }));
  }
  if (entrants.size > MOST_ENTRANTS) return fault('tooManyEntrants', MOST_ENTRANTS);
  return withRota(fitted({ ...event, entrants: [...entrants.values()] }));
}

/** Onto the name of another entrant, that is a merger: the games go after theirs where cells clash. */
export function renamed(event: ClubEvent, from: string, to: string, now: number): ClubEvent {
  const [own, other] = [entrantNamed(event, from), entrantNamed(event, to)];
  if (!own) return event;
  const isMerger = other && other !== own;
  const entrants = event.entrants.flatMap((each) => {
    if (each === own) return isMerger ? [] : { ...own, name: to, ids: idsOf(own) };
    return each === other ? { ...other, ids: [...idsOf(other), ...idsOf(own)] } : each;
  });
  const games = relabelled(event.games, ({ player }) => player === own.name && { player: to });
  const next = { ...event, changed: laterThan(event, now), entrants, games: [] };
  const isMoved = (at: number): boolean => Boolean(isMerger) && games[at] !== event.games[at];
  return withRota(
    withGames(next, [
      ...games.filter((_, at) => !isMoved(at)),
      ...games.filter((_, at) => isMoved(at)),
    ]),
  );
}

const inFinal = ({ games }: ClubEvent, name: string): boolean =>
  games.some(({ player, round }) => player === name && round === 'final');

function amended(event: ClubEvent, edit: Edit & { kind: 'amend' }, now: number): Outcome {
  const own = event.entrants.find(({ name }) => name === edit.name);
  const other = entrantNamed(event, edit.entrant.name);
  if (!own) return fault('gone', edit.name);
  if (other && other !== own) return fault('nameTaken', other.name);
  if (!edit.entrant.finalist && inFinal(event, own.name)) return fault('finalPlayed', own.name);
  const entrants = event.entrants.map((each) =>
    each === own ? { ...own, ...edit.entrant, name: own.name } : each,
  );
  const next = withRota(fitted({ ...event, entrants }));
  return edit.entrant.name === own.name ? next : renamed(next, own.name, edit.entrant.name, now);
}

function withdrawn(event: ClubEvent, name: string): ClubEvent {
  const entrants = event.entrants.filter((each) => each.name !== name);
  const games = event.games.filter(({ player }) => player !== name);
  return withRota(fitted({ ...event, entrants, games }));
}

/** Whoever has played in the final stays in it when it is drawn again. */
function drawn(event: ClubEvent, final: Plan['final']): Outcome {
  const played = lastNumber(event.games, 'final');
  if (final && final.games < played) return fault('gamesPlayed', played);
  const next = { ...event, plan: { ...event.plan, final } };
  const through = qualifiers(next);
  if (final && through.size === 0) return fault('noQualifiers');
  const games = event.games.filter(({ round }) => final || round === 'main');
  for (const { player, round } of games) if (round === 'final') through.add(player);
  const entrants = event.entrants.map((each) => ({ ...each, finalist: through.has(each.name) }));
  return { ...next, entrants, games };
}

function arranged(event: ClubEvent, edit: Arrangement, now: number): Outcome {
  switch (edit.kind) {
    case 'plan':
      return replanned(event, edit.plan);
    case 'enter':
      return entered(event, edit);
    case 'amend':
      return amended(event, edit, now);
    case 'withdraw':
      return withdrawn(event, edit.name);
    case 'final':
      return drawn(event, edit.final);
  }
}

/** What was typed over a score that the sheet no longer has is kept as a clash. */
function typedIn(event: ClubEvent, edit: Edit & { kind: 'score' }, now: number): Outcome {
  const { cell, text, was } = edit;
  const next = scored(event, edit, now);
  if (!('code' in next) || was === undefined) return next;
  const id = `${now} ${event.inbox.received.length} ${text}`;
  return withClash(event, { id, cell, text, was, source: 'desk' });
}

function edited(event: ClubEvent, edit: Edit, now: number): Outcome {
  if (edit.kind === 'score') return typedIn(event, edit, now);
  if (edit.kind === 'submit') return allSubmitted(event, edit.submissions, now);
  if (edit.kind === 'settle') return settled(event, edit, now);
  const next = arranged(event, edit, now);
  return 'code' in next ? next : { ...next, changed: laterThan(event, now) };
}

/** `now` is the page's clock, in milliseconds. It tells apart equal games that two devices typed. */
export function applyEdit(event: ClubEvent, edit: Edit, now: number): Outcome {
  const next = edited(event, edit, now);
  return 'code' in next ? next : withoutAgreed(next);
}
