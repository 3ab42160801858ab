// Whom a typed or imported name means.
import { playerKey } from '../../players.ts';
import { firstIdOf } from './club.ts';
import type { Member } from './members.ts';

export const LONGEST_NAME = 60;

export type Named = Pick<Member, 'id' | 'name' | 'ids'>;

/** Without accents or punctuation, and with the usual short forms written out. */
const wordsOf = (name: string): string[] =>
  playerKey(name)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/ĳ|y/g, 'ij')
    .replace(/\bv\.? ?\/?d\b\.?|\bvan de[nr]?\b/g, 'van de ')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

/** Whether one letter added, left out, changed or swapped with the next makes one of the other. */
function isOneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const isSameFrom = (skipA: number, skipB: number): boolean =>
    a.slice(at + skipA) === b.slice(at + skipB);
  const isSwapped = a[at] === b[at + 1] && a[at + 1] === b[at] && isSameFrom(2, 2);
  return isSameFrom(1, 1) || isSameFrom(1, 0) || isSameFrom(0, 1) || isSwapped;
}

/** Shorter names, such as Ans and Jans, or Bas and Cas, are too often two people. */
const LEAST_FOR_A_SLIP = 6;

interface Spelling {
  words: string[];
  joined: string;
  sorted: string;
  withoutDoubles: string;
  digits: string;
}

function spellingOf(name: string): Spelling {
  const words = wordsOf(name);
  const joined = words.join('');
  const [sorted, withoutDoubles] = [words.toSorted().join(''), joined.replace(/(.)\1/g, '$1')];
  return { words, joined, sorted, withoutDoubles, digits: joined.replace(/\D/g, '') };
}

/** “J. Jansen”, or “Jan J.”, for Jan Jansen. */
const isShortFor = (short: string[], long: string[]): boolean =>
  short.length === long.length &&
  short.some(({ length }) => length > 1) &&
  short.every((word, at) => word === long[at] || word === long[at][0]);

/** A number tells people apart, and so does an initial. */
function isClose(a: Spelling, b: Spelling): boolean {
  if (a.digits !== b.digits || !a.joined) return false;
  if (a.joined === b.joined || a.sorted === b.sorted) return true;
  if (isShortFor(a.words, b.words) || isShortFor(b.words, a.words)) return true;
  const hasOtherInitial = a.words.some(
    (word, at) => word.length === 1 && b.words[at]?.length === 1 && word !== b.words[at],
  );
  const isLong = Math.max(a.joined.length, b.joined.length) >= LEAST_FOR_A_SLIP;
  if (hasOtherInitial || Math.abs(a.joined.length - b.joined.length) > 2) return false;
  return (isLong && isOneSlipApart(a.joined, b.joined)) || a.withoutDoubles === b.withoutDoubles;
}

/** Every two whose names are close or the same, once. */
export function* closePairs<Each extends Named>(members: readonly Each[]): Generator<[Each, Each]> {
  const spellings = members.map(({ name }) => spellingOf(name));
  for (const [at, spelling] of spellings.entries())
    for (let other = at + 1; other < members.length; other++)
      if (isClose(spelling, spellings[other])) yield [members[at], members[other]];
}

export class Names<Each extends Named = Member> {
  readonly #byName = new Map<string, Each>();
  readonly #byId = new Map<string, Each>();
  readonly #spellings: [Each, Spelling][] = [];

  constructor(members: readonly Each[]) {
    for (const member of members) this.add(member);
  }

  add(member: Each): void {
    if (!this.#byName.has(playerKey(member.name))) this.#byName.set(playerKey(member.name), member);
    for (const id of member.ids) this.#byId.set(id, member);
    this.#spellings.push([member, spellingOf(member.name)]);
  }

  /** The member who is called that. */
  same(name: string): Each | undefined {
    return this.#byName.get(playerKey(name));
  }

  /** The member who was called that before a rename or a merger. */
  former(name: string): Each | undefined {
    return this.#byId.get(firstIdOf(name));
  }

  /** Others whom it may mean, to be asked about. */
  close(name: string): Each[] {
    const [spelling, same] = [spellingOf(name), this.same(name)];
    const alike = this.#spellings.filter(([, other]) => isClose(spelling, other));
    const all = new Set([this.former(name), ...alike.map(([member]) => member)]);
    return [...all].filter((member): member is Each => member !== undefined && member !== same);
  }

  /** For someone new, whose name another may have had first. */
  newMemberId(name: string): string {
    let id = firstIdOf(name);
    for (let nth = 2; this.#byId.has(id); nth++) id = firstIdOf(`${name}\0${nth}`);
    return id;
  }
}
