import { LIMITS } from '../serve/limits.ts';

const list = (names: string[]) => new Intl.ListFormat('en').format(names);

export const english = {
  cannot: {
    noRelay:
      'Playing on several devices needs a relay, and this site has none. On a computer in the same network, run “sjoelbak --host 0.0.0.0” and open the address that it prints.',
    noNetwork:
      'The relay cannot be reached. Check the network, and that sjoelbak is still running.',
    badInvitation: 'This invitation is cut short or damaged. Ask for it again.',
    otherRules:
      'This game was begun under another revision of the rules, so its moves no longer replay. It is left as it is.',
    unreadable:
      'What this device has of that room cannot be read, and is left as it is. It may be from a newer release.',
  },
  refused: {
    size: `The relay takes no message over ${LIMITS.size / 1024} KB.`,
    rate: `The relay takes no more than ${LIMITS.rate} messages a second from one device.`,
    rooms: 'The relay has no room left. Try again later.',
    devices: `This room is full: it holds ${LIMITS.devices} devices.`,
    lifetime: `The relay closes a room after ${LIMITS.lifetime / 3_600_000} hours. Nothing is lost.`,
    origin:
      'The relay does not know this site. Whoever runs it can start sjoelbak with --origin and this site’s address.',
    denied: 'The relay does not let this device in.',
  },
  byLink: 'Two people can still play by sending a link back and forth.',
  playByLink: 'Play by link',
  goOn: (names: string) => `Continue: ${names}`,
  invitation: 'Invitation',
  qrCode: 'QR code',
  otherAddress: 'If a phone cannot open it, try another address',
  onlyThisMachine:
    'Only this computer can open this link. For phones, start sjoelbak with --host 0.0.0.0.',
  connecting: 'Connecting to the relay…',
  connectAgain: 'Connect again',
  notConnected: 'No connection',
  seats: 'Who is playing',
  where: { here: 'on this device', elsewhere: 'on another device', away: 'has dropped out' },
  player: (seat: number) => `Player ${seat}`,
  computer: (seat: number) => `Computer ${seat}`,
  nameOf: (seat: number) => `Name of player ${seat}`,
  levelOf: (seat: number) => `Level of player ${seat}`,
  remove: (seat: number) => `Remove player ${seat}`,
  addPlayer: 'Add a player',
  addComputer: 'Add a computer',
  start: 'Start',
  name: 'Name',
  join: 'Join',
  noName: 'Fill in a name.',
  taken: (name: string) => `Someone is called ${name} already. Choose another name.`,
  waitingForGuests: 'It takes two to start. Whoever joins appears here.',
  callingHost: 'Waiting for the host’s device…',
  waitingForHost: 'You are in. The host starts the game.',
  joinOrWatch: 'Join to play, or stay here to watch.',
  full: 'All seats are taken. You can stay and watch.',
  hostAway: 'The host is not there. The invitation must be open on their device.',
  hostsRelease:
    'The host’s device has another revision of the rules, so you cannot play together yet. Update the app on both.',
  guestsRelease:
    'A device with another revision of the rules is trying to join, and cannot. Update the app on both.',
  ownTurn: (name: string) => `Your turn, ${name}`,
  theirTurn: (name: string) => `${name} is playing`,
  standIn: (name: string) => `Computer for ${name}`,
  standsIn: 'A computer has your seat',
  isBack: (name: string) => `${name} is back`,
  asksRematch: (name: string) => `${name} would like another game.`,
  removed: 'The host has taken you off the list.',
  watching: 'You are watching',
  droppedOut: (names: string[]) => `${list(names)} dropped out`,
  otherRelease: 'A player’s app has other rules',
  hostOut: 'The host dropped out',
  handOver: 'Let a computer play',
  handBack: 'Give the seat back',
  othersWatch: 'Anyone else who opens the invitation watches.',
  hostRematches: 'The host has been asked. The next game opens here by itself.',
  notAsked: {
    watching: 'Only a player can ask for another game. If the host starts one, it opens here.',
    offline: 'There is no connection, so the host has not been asked.',
    hostOut: 'The host has dropped out, and only the host can start another game.',
  },
  apart: {
    title: 'That result does not count here',
    text: 'The others went on from an earlier move, as they do when a computer takes over a seat. The game that was finished stays in the history on this device, apart from this match.',
  },
  logFull: 'This room has had its last game. Send a new invitation from the main menu.',
};

export type Words = typeof english;
