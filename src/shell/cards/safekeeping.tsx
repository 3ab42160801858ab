import type { VNode } from 'preact';
import { isInstalled, needsInstallHint } from '../app/offers.ts';
import { words } from '../language/words.ts';
import { isPersistent } from '../storage/device-store.ts';
import './safekeeping.css';

/**
 * For a player with scores to lose. Safari clears a site after seven days without a visit, unless it
 * is installed, and an installed app starts with a store of its own. Null if there is no such risk.
 */
export async function safekeepingNote(): Promise<VNode | null> {
  const isApple = needsInstallHint();
  if (isInstalled() || (!isApple && (await isPersistent()))) return null;
  return (
    <p class="aside safekeeping">
      {words.atRisk} <a href="#/backup">{words.backUp}</a>
      {isApple && ` ${words.carryOver}`}
    </p>
  );
}
