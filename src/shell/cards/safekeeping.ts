import { isInstalled, needsInstallHint } from '../app/offers.ts';
import { words } from '../language/words.ts';
import { isPersistent } from '../storage/device-store.ts';
import { el } from '../ui/dom.ts';

/**
 * For a player with scores to lose. Safari clears a site after seven days without a visit, unless it
 * is installed, and an installed app starts with a store of its own. Null if there is no such risk.
 */
export async function safekeepingNote(): Promise<HTMLElement | null> {
  const isApple = needsInstallHint();
  if (isInstalled() || (!isApple && (await isPersistent()))) return null;
  return el(
    'p',
    { class: 'aside safekeeping' },
    `${words.atRisk} `,
    el('a', { href: '#/backup' }, words.backUp),
    isApple && ` ${words.carryOver}`,
  );
}
