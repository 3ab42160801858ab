// A player's name, from one column or from several.
import { playerKey } from '../../players.ts';
import { readName } from './cells.ts';
import { NAME_PARTS, type Role } from './headings.ts';
import type { Line } from './table.ts';

const wordsOf = (name: string): string[] => playerKey(name).split(/[ ,]+/);

/** Beside a first name, “Name” is the last name, and beside a last name it is the first. */
export function playerIn(line: Line): string {
  const [cell, has] = [(role: Role) => line.cell(role), (role: Role) => line.has(role)];
  const name = readName(cell('player'));
  // Beside both it is the whole name, and the parts are only there to sort by.
  if (!NAME_PARTS.some(has) || (name !== '' && has('first') && has('last'))) return name;
  const said = wordsOf(name);
  const [first, initials, infix, last] = NAME_PARTS.map((column) => {
    const part = readName(cell(column)).replace(/^[-–]$/, '');
    return wordsOf(part).every((word) => said.includes(word)) ? '' : part;
  });
  const front = cell('first').trim() === '' ? initials : first;
  const parts = has('last') ? [front, name, infix, last] : [front, infix, name];
  return parts.filter((part) => part !== '').join(' ');
}
