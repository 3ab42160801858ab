// Every change to the club. A rename or a merger touches no event.
import {
  memberOf,
  nameOfMember,
  pairId,
  rulesWrites,
  type Club,
  type ClubRules,
  type ClubWrite,
} from './club.ts';

interface Person {
  id: string;
  name: string;
  class?: string;
}

export type ClubEdit =
  | { kind: 'rules'; rules: Partial<ClubRules> }
  /** `unlike` has the ids of those whom they were said not to be. */
  | { kind: 'join'; members: (Person & { unlike?: string[] })[] }
  /** An empty class goes by their average or their last event again. */
  | { kind: 'member'; id: string; name?: string; class?: string; hasLeft?: boolean }
  | { kind: 'merge'; from: Person; into: Person }
  | { kind: 'separate'; id: string }
  | { kind: 'areTwo'; ids: [string, string] };

/** A name that is only noted gives way to a rename on another device. */
const noted = (club: Club, { id, name }: Person): ClubWrite => [
  'member',
  id,
  nameOfMember(club, id) ?? name,
  'default',
];

export function clubWrites(club: Club, edit: ClubEdit): ClubWrite[] {
  switch (edit.kind) {
    case 'rules':
      return rulesWrites(edit.rules);
    case 'join':
      return edit.members.flatMap((each): ClubWrite[] => [
        noted(club, each),
        ['hasLeft', each.id, null],
        ...(each.class ? [['class', each.id, each.class] satisfies ClubWrite] : []),
        ...(each.unlike ?? []).map((id): ClubWrite => ['areTwo', pairId(each.id, id), true]),
      ]);
    case 'member': {
      const { id, name, class: group, hasLeft } = edit;
      const writes: (ClubWrite | false)[] = [
        name !== undefined && ['member', id, name],
        group !== undefined && ['class', id, group || null],
        hasLeft !== undefined && ['hasLeft', id, hasLeft || null],
      ];
      return writes.filter((write) => write !== false);
    }
    case 'merge': {
      const [from, into] = [edit.from, edit.into].map(({ id }) => memberOf(club, id));
      if (from === into) return [];
      return [
        noted(club, edit.into),
        ['mergedInto', from, into],
        ['mergedInto', into, null],
        ['mergedClass', from, edit.into.class || edit.from.class || null],
      ];
    }
    case 'separate':
      // After mergers in opposite directions, the other would be left merged into this one.
      return [edit.id, memberOf(club, edit.id)].map((id) => ['mergedInto', id, null]);
    case 'areTwo':
      return [['areTwo', pairId(...edit.ids), true]];
  }
}
