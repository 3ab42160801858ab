/** “anna” and “Anna” are one player. */
export const playerKey = (name: string): string => name.normalize().toLowerCase();
