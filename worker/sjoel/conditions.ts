// How a person's game was played. It changes no rule, and says which scores can be compared.

/** From least help to most. Links hold an aid by its place here. */
export const AIDS = ['free', 'guided', 'easy'] as const;
export type Aid = (typeof AIDS)[number];

export interface Conditions {
  /** The most help that any disc had. */
  aid: Aid;
  /** Whether any disc was slid by keys. */
  keys: boolean;
  /** Whether Real hand swayed any disc. */
  swayed: boolean;
}

/** The contest of two stretches of play together. */
export function joined(a: Conditions, b: Conditions): Conditions {
  const aid = AIDS[Math.max(AIDS.indexOf(a.aid), AIDS.indexOf(b.aid))];
  // Easy aim holds a disc steady, so a game that has had it is no Real hand game.
  const swayed = aid !== 'easy' && (a.swayed || b.swayed);
  return { aid, keys: a.keys || b.keys, swayed };
}

/**
 * The three contests of version 2 saves and version 1 histories. All play was guided then, and
 * keys were not told from fingers.
 */
export const FORMER_CONDITIONS = {
  exact: { aid: 'guided', keys: false, swayed: false },
  'real-hand': { aid: 'guided', keys: false, swayed: true },
  easy: { aid: 'easy', keys: false, swayed: false },
} satisfies Record<string, Conditions>;
