// Why a save may be refused. They are types, so that the page's translation has to be complete.

/** Each `{}` stands for a value. */
export type SaveWording =
  | 'It has no version.'
  | 'Its version is not a whole number from 1 up.'
  | 'It is of version {}.'
  | 'Its “{}” is missing or of the wrong kind.'
  | 'It dates from before the bar was solid, so its discs could lie where there is wood now.'
  | 'It names two sets of rules.'
  | 'Its bonus was not earned.'
  | 'It has {} discs, not {}.'
  | 'There is no round {}.'
  | 'Its hand does not fit the end of the game.'
  | 'Its score does not match its discs.'
  | 'A disc lies off the board.'
  | 'A disc lies in wood.'
  | 'Two discs overlap.'
  | 'Move {} cannot be played.'
  | 'Its board is not the one that its moves lead to.'
  | 'Its wall breaks the rules.'
  | 'Its wall is not the one that its stones make.';

type Filled<Wording extends string> = Wording extends `${infer Before}{}${infer After}`
  ? `${Before}${string}${Filled<After>}`
  : Wording;

export type SaveReason = Filled<SaveWording>;
