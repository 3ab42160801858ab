import { inLanguage } from '../../shell/language/language.ts';
import { counted } from '../../shell/language/numbers.ts';

const english = {
  sets: (count: number, missing: number[]) =>
    `${counted(count, 'set', 'sets')}.` +
    (missing.length > 0 ? ` The next needs a disc in the ${missing.join(', the ')}.` : ''),
  offTheRail: { left: 'off the left rail', right: 'off the right rail' },
  linkFaults: {
    damaged: 'This link is damaged.',
    cutShort: 'This link is cut short. Ask for the whole of it.',
    newer: 'This link is from a newer version. Update the app to open it.',
    tooLong: 'This link is too long to be a game, which has {} characters at most.',
  },
  placeFaults: {
    notPractice: 'Discs are only placed by hand in practice.',
    lastDisc: 'The last disc stays in the hand, to slide.',
    noRoom: 'A disc does not fit there.',
  },
  practice: {
    place: 'Place discs',
    allIn: 'Every disc is in',
    noneLeft: 'There is none left to slide.',
    lift: 'Lift a disc',
    placingHint: 'Tap to place or lift a disc, or use the arrow keys and Space.',
    placingTouchHint: 'Tap to place or lift a disc.',
  },
  replay: {
    button: 'Replay',
    watch: 'Watch',
    beat: 'Beat this score',
    terms: (terms: string) => `To beat it, you play with: ${terms}.`,
    toResult: 'Back to the result',
    back: 'One slide back',
    next: 'One slide on',
    runs: 'Run',
    slowly: 'Slow motion',
    at: (slide: number, slides: number) => `Replay: after slide ${slide} of ${slides}.`,
    cannot: {
      older: 'Discs slide differently now than in this game, so it cannot be replayed.',
      newer: 'This game is from a newer version, so it cannot be replayed until you update.',
    },
  },
};

const dutch: typeof english = {
  sets: (count, missing) =>
    `${counted(count, 'set', 'sets')}.` +
    (missing.length > 0
      ? ` Voor de volgende moet er een schijf in de ${missing.join(', de ')}.`
      : ''),
  offTheRail: { left: 'via de linkerkant', right: 'via de rechterkant' },
  linkFaults: {
    damaged: 'Deze link is beschadigd.',
    cutShort: 'Deze link is afgebroken. Vraag om de hele link.',
    newer: 'Deze link komt uit een nieuwere versie. Werk de app bij om hem te openen.',
    tooLong: 'Deze link is te lang voor een spel, want dat heeft hooguit {} tekens.',
  },
  placeFaults: {
    notPractice: 'Schijven neerleggen kan alleen bij het oefenen.',
    lastDisc: 'De laatste schijf blijft in de hand, om mee te sjoelen.',
    noRoom: 'Daar past geen schijf.',
  },
  practice: {
    place: 'Schijven neerleggen',
    allIn: 'Alle schijven zitten erin',
    noneLeft: 'Er is er geen meer om mee te sjoelen.',
    lift: 'Schijf pakken',
    placingHint: 'Tik om een schijf te leggen of te pakken, of gebruik pijltjes en spatie.',
    placingTouchHint: 'Tik om een schijf te leggen of te pakken.',
  },
  replay: {
    button: 'Herhaling',
    watch: 'Bekijken',
    beat: 'Versla deze score',
    terms: (terms) => `Jij speelt dan zo: ${terms}.`,
    toResult: 'Terug naar de uitslag',
    back: 'Eén worp terug',
    next: 'Eén worp verder',
    runs: 'Afspelen',
    slowly: 'Vertraagd',
    at: (slide, slides) => `Herhaling: na worp ${slide} van ${slides}.`,
    cannot: {
      older: 'De schijven glijden nu anders dan in dit spel, dus een herhaling kan niet.',
      newer: 'Dit spel komt uit een nieuwere versie. Werk de app bij om de herhaling te zien.',
    },
  },
};

export const playWords = inLanguage(english, dutch);
