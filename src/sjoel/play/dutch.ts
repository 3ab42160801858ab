import type { Words } from './english.ts';

export const dutch: Words = {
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
    terms: (terms) => `Jij speelt ertegen met: ${terms}.`,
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
