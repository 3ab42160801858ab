import { LIMITS } from '../serve/limits.ts';
import type { Words } from './english.ts';

const list = (names: string[]): string => new Intl.ListFormat('nl').format(names);

export const dutch: Words = {
  cannot: {
    noRelay:
      'Voor spelen op meer toestellen is een relay nodig, en deze site heeft er geen. Start op een computer in hetzelfde netwerk ‘sjoelbak --host 0.0.0.0’ en open het adres dat verschijnt.',
    noNetwork: 'De relay is niet te bereiken. Kijk of het netwerk werkt en of sjoelbak nog draait.',
    badInvitation: 'Deze uitnodiging is afgebroken of beschadigd. Vraag er opnieuw om.',
    otherRules:
      'Dit spel is begonnen met een andere versie van de regels, dus de zetten zijn niet meer na te spelen. Het blijft zoals het is.',
    unreadable:
      'Wat dit toestel van die kamer heeft is niet te lezen, en blijft zoals het is. Misschien komt het van een nieuwere versie.',
  },
  refused: {
    size: `De relay neemt geen bericht van meer dan ${LIMITS.size / 1024} kB aan.`,
    rate: `De relay neemt van één toestel hooguit ${LIMITS.rate} berichten per seconde aan.`,
    rooms: 'De relay heeft geen kamer meer vrij. Probeer het later nog eens.',
    devices: `Deze kamer is vol: er passen ${LIMITS.devices} toestellen in.`,
    lifetime: `De relay sluit een kamer na ${LIMITS.lifetime / 3_600_000} uur. Er is niets verloren.`,
    origin:
      'De relay kent deze site niet. De beheerder kan sjoelbak starten met --origin en het adres van deze site.',
    denied: 'De relay laat dit toestel niet toe.',
  },
  byLink: 'Met z’n tweeën kun je wel spelen door een link heen en weer te sturen.',
  playByLink: 'Spelen via een link',
  goOn: (names) => `Verder: ${names}`,
  invitation: 'Uitnodiging',
  qrCode: 'QR-code',
  otherAddress: 'Lukt het een telefoon niet, probeer dan een ander adres',
  onlyThisMachine:
    'Alleen deze computer kan deze link openen. Start sjoelbak voor telefoons met --host 0.0.0.0.',
  connecting: 'Verbinden met de relay…',
  connectAgain: 'Opnieuw verbinden',
  notConnected: 'Geen verbinding',
  seats: 'Wie er spelen',
  where: { here: 'op dit toestel', elsewhere: 'op een ander toestel', away: 'is weggevallen' },
  player: (seat) => `Speler ${seat}`,
  computer: (seat) => `Computer ${seat}`,
  nameOf: (seat) => `Naam van speler ${seat}`,
  levelOf: (seat) => `Niveau van speler ${seat}`,
  remove: (seat) => `Speler ${seat} weghalen`,
  addPlayer: 'Speler erbij',
  addComputer: 'Computer erbij',
  start: 'Start',
  name: 'Naam',
  join: 'Meedoen',
  noName: 'Vul een naam in.',
  taken: (name) => `Er is al iemand die ${name} heet. Kies een andere naam.`,
  waitingForGuests: 'Er zijn minstens twee spelers nodig. Wie meedoet, komt hier te staan.',
  callingHost: 'Wachten op het toestel van de uitnodiger…',
  waitingForHost: 'Je doet mee. De uitnodiger start het spel.',
  joinOrWatch: 'Doe mee, of blijf hier om te kijken.',
  full: 'Alle plaatsen zijn bezet. Je kunt blijven kijken.',
  hostAway: 'De uitnodiger is er niet. De uitnodiging moet op dat toestel openstaan.',
  hostsRelease:
    'Het toestel van de uitnodiger heeft een andere versie van de regels, dus samen spelen kan nog niet. Werk de app op beide bij.',
  guestsRelease:
    'Een toestel met een andere versie van de regels wil meedoen, en dat kan niet. Werk de app op beide bij.',
  ownTurn: (name) => `Jouw beurt, ${name}`,
  theirTurn: (name) => `${name} speelt`,
  standIn: (name) => `Computer voor ${name}`,
  standsIn: 'Een computer heeft je plaats',
  isBack: (name) => `${name} is terug`,
  asksRematch: (name) => `${name} wil nog een keer.`,
  removed: 'De uitnodiger heeft je van de lijst gehaald.',
  watching: 'Je kijkt mee',
  droppedOut: (names) => `${list(names)}: weggevallen`,
  otherRelease: 'Een speler heeft andere regels',
  hostOut: 'De uitnodiger is weggevallen',
  handOver: 'Laat een computer spelen',
  handBack: 'Plaats teruggeven',
  othersWatch: 'Wie de uitnodiging verder nog opent, kijkt mee.',
  hostRematches: 'Je vraag is doorgegeven. Het volgende spel opent hier vanzelf.',
  notAsked: {
    watching:
      'Alleen wie meespeelt kan om nog een spel vragen. Start de uitnodiger er een, dan opent het hier.',
    offline: 'Er is geen verbinding, dus je vraag is niet doorgegeven.',
    hostOut: 'De uitnodiger is weggevallen, en niemand anders kan een nieuw spel starten.',
  },
  apart: {
    title: 'Die uitslag telt hier niet',
    text: 'De anderen zijn bij een eerdere zet verdergegaan, zoals wanneer een computer een plaats overneemt. Het uitgespeelde spel blijft op dit toestel bewaard, los van deze wedstrijd.',
  },
  logFull:
    'Deze kamer heeft haar laatste spel gehad. Stuur vanuit het hoofdmenu een nieuwe uitnodiging.',
};
