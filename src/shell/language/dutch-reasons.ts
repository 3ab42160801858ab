import type { SaveWording } from '../../../worker/save-reasons.ts';

const REASONS: Record<SaveWording, string> = {
  'It has no version.': 'Het heeft geen versienummer.',
  'Its version is not a whole number from 1 up.': 'Het versienummer is geen geheel getal vanaf 1.',
  'It is of version {}.': 'Het heeft versie {}.',
  'Its “{}” is missing or of the wrong kind.': 'Het veld ‘{}’ ontbreekt of is ongeldig.',
  'It dates from before the bar was solid, so its discs could lie where there is wood now.':
    'De poortenbalk was toen nog niet massief, dus er kunnen schijven liggen waar nu hout zit.',
  'It names two sets of rules.': 'Het noemt twee soorten spelregels.',
  'Its bonus was not earned.': 'De bonus is niet verdiend.',
  'It has {} discs, not {}.': 'Het heeft {} schijven in plaats van {}.',
  'There is no round {}.': 'Onderbeurt {} bestaat niet.',
  'Its hand does not fit the end of the game.': 'De hand klopt niet met het einde van het spel.',
  'Its score does not match its discs.': 'De score klopt niet met de schijven.',
  'A disc lies off the board.': 'Er ligt een schijf buiten de bak.',
  'A disc lies in wood.': 'Er ligt een schijf in het hout.',
  'Two discs overlap.': 'Twee schijven overlappen elkaar.',
  'Move {} cannot be played.': 'Zet {} kan niet worden gespeeld.',
  'Its board is not the one that its moves lead to.': 'Het bord klopt niet met de zetten.',
  'Its wall breaks the rules.': 'De muur is tegen de regels.',
  'Its wall is not the one that its stones make.': 'De muur klopt niet met de stenen.',
};

/** Puts the reason for which the rules refused a save into Dutch, with the same values. */
export function dutchReason(reason: string): string {
  for (const [english, dutch] of Object.entries(REASONS)) {
    const pattern = english.replace(/[$()*+.?[\\\]^|]/g, '\\$&').replaceAll('{}', '(.*)');
    const values = new RegExp(`^${pattern}$`).exec(reason)?.slice(1);
    if (values) return dutch.replaceAll('{}', () => values.shift() ?? '');
  }
  return reason;
}
