import { LIMITS } from '../serve/limits.ts';
import { inLanguage } from '../shell/language/language.ts';

const list = (names: string[]) => new Intl.ListFormat('en').format(names);

const english = {
  cannot: {
    noRelay: 'This site cannot link devices, so everyone plays on this one.',
    noNetwork:
      'There is no connection. Check the wifi, and that the computer that runs Sjoelbak is on.',
    organiser:
      'This browser keeps that event. Open the invitation on a phone, or in a private window.',
    badInvitation: 'This invitation is cut short or damaged. Ask for it again.',
    otherRules:
      'This game was begun under another version of the rules, so its moves no longer replay. It is left as it is.',
    unreadable:
      'What this device has of that game cannot be read, and is left as it is. It may be from a newer version.',
  },
  refused: {
    size: `That is too much to send at once: ${LIMITS.size / 1024} KB at most.`,
    rate: `This device sends too fast: ${LIMITS.rate} messages a second at most.`,
    rooms: 'Too many games are going on. Try again later.',
    devices: `It is full: ${LIMITS.devices} devices can join at most.`,
    lifetime: `The connection closes after ${LIMITS.lifetime / 3_600_000} hours. Nothing is lost.`,
    origin:
      'Devices cannot connect from this site. Whoever set it up can start sjoelbak with --origin and this site’s address.',
    denied: 'This device is not allowed to join.',
  },
  byLink: 'Two people can still play by sending a link back and forth.',
  playByLink: 'Play by link',
  goOn: (names: string) => `Continue: ${names}`,
  invitation: 'Invitation',
  qrCode: 'QR code',
  otherAddress: 'If a phone cannot open it, try another address',
  onlyThisMachine:
    'Only another window on this computer can open this link. The manual says how to let phones join.',
  connecting: 'Connecting…',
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
    'The host’s device has another version of the rules, so you cannot play together yet. Update the app on both.',
  guestsRelease:
    'A device with another version of the rules is trying to join, and cannot. Update the app on both.',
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
  logFull: 'That was this invitation’s last game. Make a new one under Who is playing.',
};

const dutchList = (names: string[]): string => new Intl.ListFormat('nl').format(names);

const dutch: typeof english = {
  cannot: {
    noRelay: 'Deze site kan geen toestellen verbinden, dus iedereen speelt op dit toestel.',
    noNetwork:
      'Er is geen verbinding. Kijk of de wifi werkt, en of de computer met Sjoelbak aanstaat.',
    organiser:
      'Deze browser houdt dat evenement bij. Open de uitnodiging op een telefoon, of in een privévenster.',
    badInvitation: 'Deze uitnodiging is afgebroken of beschadigd. Vraag er opnieuw om.',
    otherRules:
      'Dit spel is begonnen met een andere versie van de regels, dus de zetten zijn niet meer na te spelen. Het blijft zoals het is.',
    unreadable:
      'Wat dit toestel van dat spel heeft is niet te lezen, en blijft zoals het is. Misschien komt het van een nieuwere versie.',
  },
  refused: {
    size: `Dat is te veel om in één keer te sturen: hooguit ${LIMITS.size / 1024} kB.`,
    rate: `Dit toestel stuurt te snel: hooguit ${LIMITS.rate} berichten per seconde.`,
    rooms: 'Er zijn te veel spellen bezig. Probeer het later nog eens.',
    devices: `Het is vol: er kunnen hooguit ${LIMITS.devices} toestellen meedoen.`,
    lifetime: `De verbinding stopt na ${LIMITS.lifetime / 3_600_000} uur. Er is niets verloren.`,
    origin:
      'Vanaf deze site kunnen toestellen niet verbinden. De beheerder kan sjoelbak starten met --origin en het adres van deze site.',
    denied: 'Dit toestel mag niet meedoen.',
  },
  byLink: 'Met z’n tweeën kun je wel spelen door een link heen en weer te sturen.',
  playByLink: 'Spelen via een link',
  goOn: (names) => `Verder: ${names}`,
  invitation: 'Uitnodiging',
  qrCode: 'QR-code',
  otherAddress: 'Lukt het een telefoon niet, probeer dan een ander adres',
  onlyThisMachine:
    'Alleen een ander venster op deze computer kan deze link openen. In de handleiding staat hoe telefoons meedoen.',
  connecting: 'Verbinden…',
  connectAgain: 'Opnieuw verbinden',
  notConnected: 'Geen verbinding',
  seats: 'Wie doet er mee',
  where: { here: 'op dit toestel', elsewhere: 'op een ander toestel', away: 'is weggevallen' },
  player: (seat) => `Speler ${seat}`,
  computer: (seat) => `Computer ${seat}`,
  nameOf: (seat) => `Naam van speler ${seat}`,
  levelOf: (seat) => `Niveau van speler ${seat}`,
  remove: (seat) => `Speler ${seat} weghalen`,
  addPlayer: 'Speler erbij',
  addComputer: 'Computer erbij',
  start: 'Beginnen',
  name: 'Naam',
  join: 'Meedoen',
  noName: 'Vul een naam in.',
  taken: (name) => `Er is al iemand die ${name} heet. Kies een andere naam.`,
  waitingForGuests: 'Er zijn minstens twee spelers nodig. Wie meedoet, komt hier te staan.',
  callingHost: 'Wachten op het toestel van de spelleider…',
  waitingForHost: 'Je doet mee. De spelleider start het spel.',
  joinOrWatch: 'Doe mee, of blijf hier om te kijken.',
  full: 'Alle plaatsen zijn bezet. Je kunt blijven kijken.',
  hostAway: 'De spelleider is er niet. De uitnodiging moet op dat toestel openstaan.',
  hostsRelease:
    'Het toestel van de spelleider heeft een andere versie van de regels, dus samen spelen kan nog niet. Werk de app op beide bij.',
  guestsRelease:
    'Een toestel met een andere versie van de regels wil meedoen, en dat kan niet. Werk de app op beide bij.',
  ownTurn: (name) => `Jouw beurt, ${name}`,
  theirTurn: (name) => `${name} speelt`,
  standIn: (name) => `Computer voor ${name}`,
  standsIn: 'Een computer heeft je plaats',
  isBack: (name) => `${name} is terug`,
  asksRematch: (name) => `${name} wil nog een keer.`,
  removed: 'De spelleider heeft je van de lijst gehaald.',
  watching: 'Je kijkt mee',
  droppedOut: (names) => `${dutchList(names)}: weggevallen`,
  otherRelease: 'Een speler heeft andere regels',
  hostOut: 'De spelleider is weggevallen',
  handOver: 'Laat een computer spelen',
  handBack: 'Plaats teruggeven',
  othersWatch: 'Wie de uitnodiging verder nog opent, kijkt mee.',
  hostRematches: 'Je vraag is doorgegeven. Het volgende spel opent hier vanzelf.',
  notAsked: {
    watching:
      'Alleen wie meespeelt kan om nog een spel vragen. Start de spelleider er een, dan opent het hier.',
    offline: 'Er is geen verbinding, dus je vraag is niet doorgegeven.',
    hostOut: 'De spelleider is weggevallen, en niemand anders kan een nieuw spel starten.',
  },
  apart: {
    title: 'Die uitslag telt hier niet',
    text: 'De anderen zijn bij een eerdere zet verdergegaan, zoals wanneer een computer een plaats overneemt. Het uitgespeelde spel blijft op dit toestel bewaard, los van deze wedstrijd.',
  },
  logFull: 'Dat was het laatste spel van deze uitnodiging. Maak een nieuwe bij ‘Wie doet er mee’.',
};

export const words = inLanguage(english, dutch);

/** Whether it is what a seat is called, in either language, until someone types a name. */
export const isUnnamed = (name: string): boolean =>
  [english, dutch].some(({ player }) => name === player(Number(name.split(' ')[1])));
