// Whom the names in a file mean. One that is close to a member's is asked about.
import { playerKey } from '../../players.ts';
import type { Member } from '../club/members.ts';
import { Names, type Named } from '../club/names.ts';
import type { Entrant } from '../event/types.ts';

export type Person = Pick<Named, 'id' | 'name'>;

export interface NameDoubt {
  name: string;
  close: Person[];
}

export class People {
  /** Answered or not. */
  readonly doubts = new Map<string, NameDoubt>();
  /** The ids of two who were said to be two people, which the club need not ask again. */
  readonly apart: [string, string][] = [];
  readonly #names: Names;
  readonly #ids: Set<string>;
  readonly #answers: Map<string, string>;
  readonly #found = new Map<string, Person>();

  /** `answers` has a member's id for a name, or '' for someone new. */
  constructor(members: Member[], answers: Record<string, string> = {}) {
    this.#names = new Names(members);
    this.#ids = new Set(members.flatMap(({ ids }) => ids));
    this.#answers = new Map(Object.entries(answers));
  }

  get isInDoubt(): boolean {
    return [...this.doubts.values()].some(({ name }) => !this.#answers.has(name));
  }

  has(id: string): boolean {
    return this.#ids.has(id);
  }

  isAnother(name: string, id: string): boolean {
    return this.#names.same(name)?.ids.includes(id) === false;
  }

  #ask({ id: own, name }: Person, members: Member[]): Person | undefined {
    if (members.length === 0) return undefined;
    const close = members.map((member) => ({ id: member.id, name: member.name }));
    this.doubts.set(name, { name, close });
    if (this.#answers.get(name) === '') for (const { id } of close) this.apart.push([own, id]);
    return close.find(({ id }) => id === this.#answers.get(name));
  }

  /** Someone new, until an answer says otherwise. */
  called(name: string): Person {
    const [names, key] = [this.#names, playerKey(name)];
    const known = this.#found.get(key) ?? names.same(name);
    if (known) return known;
    const newcomer = { id: names.newMemberId(name), name };
    const person = this.#ask(newcomer, names.close(name)) ?? newcomer;
    this.#found.set(key, person);
    return person;
  }

  /** The member whom another device's player is said to be, if this device does not know them by any of their ids. */
  sameAs({ id, member, name }: Entrant): Person | undefined {
    if (this.has(id) || this.has(member)) return undefined;
    const same = this.#names.same(name);
    return this.#ask({ id: member, name }, [...(same ? [same] : []), ...this.#names.close(name)]);
  }
}
