export const SHEET = '#/score-sheet';
export const CLUB_PAGE = '#/club';
export const SEASON_PAGE = '#/season';

export const routeOf = (key: string, page: 'event' | 'projector' = 'event'): string =>
  `#/${page}/${key.slice('event:'.length)}`;

export const keyOf = (link: string): string => `event:${link}`;
