import { inLanguage } from '../../shell/language/language.ts';

const english = {
  missed: {
    short: 'Short: it needs more power.',
    shortStroke: 'Short: flick faster, or pull further.',
    wide: 'Wide: line up, and keep it straight.',
    leans: 'Wide. Line up with a gate, and allow for this board’s lean.',
    rebounded: 'Too hard: it came back out.',
    blocked: 'Another disc was in the way.',
    foul: 'Aim at the gate that is lit.',
    side: 'Start further from the side, and keep it straight.',
    stalled: 'Flick faster, and let go on the move.',
  },
  offers: {
    aid: 'It takes a knack. Try an aid?',
    no: 'No thanks',
    outgrown: 'Past 140! Ready to play without an aid?',
    freeHand: 'Try Free hand',
    freeHandTaken: 'Your next game is Free hand.',
  },
  help: {
    slide: [
      'Flick, or pull back',
      'Flick from a gate’s dot, and keep your stroke straight: the disc takes your own line. Three quarters power is right. The settings have two aids.',
    ],
    line: [
      'Right past the bar',
      'A disc is in once all of it is behind the bar, and then its middle turns green. The rest come back, for three rounds in Classic.',
    ],
    sets: [
      'Make sets',
      'One disc in each compartment is a set, worth 20. Any other disc scores its number. The best Classic game is 148.',
    ],
    forms: 'Other rules',
    touch: [
      ['Flick forward from a dot', 'and the disc takes that lane, your direction and your speed.'],
      ['Tap the start line,', 'or drag the disc across, to pick a lane first.'],
      ['Or pull back', 'from anywhere, and let go. To cancel, go back to where you began.'],
      ['Tap a gate', 'to line up with it, if you play with Easy aim.'],
    ],
    mouse: [
      ['Click the start line,', 'or drag the disc across, to pick a lane.'],
      ['Pull back', 'from anywhere, and let go. To cancel, go back to where you began.'],
    ],
    keys: [
      ['← →', 'lane'],
      ['1 to 4', 'a gate'],
      ['↑ ↓', 'power'],
      ['A S D', 'left, straight, right'],
      ['Shift', 'fine steps'],
      ['Space', 'slide'],
      ['L', 'last slide again'],
      ['G', 'take the coach’s line'],
      ['T', 'trial discs, on a match board'],
      ['E', 'place discs, in practice'],
      ['U', 'undo, in practice'],
      ['P', 'pause'],
      ['R', 'start again'],
    ],
  },
};

const dutch: typeof english = {
  missed: {
    short: 'Te kort: er is meer kracht nodig.',
    shortStroke: 'Te kort: veeg sneller, of trek verder.',
    wide: 'Ernaast: leg hem goed, en houd het recht.',
    leans: 'Ernaast. Mik op een poort: de bak loopt wel scheef.',
    rebounded: 'Te hard: hij kwam er weer uit.',
    blocked: 'Er lag een schijf in de weg.',
    foul: 'Mik op de poort die oplicht.',
    side: 'Begin verder van de zijkant, en houd het recht.',
    stalled: 'Veeg sneller, en laat al vegend los.',
  },
  offers: {
    aid: 'Het is even wennen. Wil je hulp?',
    no: 'Nee, dank je',
    outgrown: 'Boven de 140! Klaar om zonder hulp te spelen?',
    freeHand: 'Probeer het',
    freeHandTaken: 'Je volgende spel is zonder hulp.',
  },
  help: {
    slide: [
      'Veeg, of trek terug',
      'Veeg vanaf de stip van een poort en beweeg recht: de schijf volgt jouw lijn. Driekwart kracht is goed. Bij Opties staan twee soorten hulp.',
    ],
    line: [
      'Helemaal door de poort',
      'Een schijf telt als hij helemaal achter de balk ligt, en krijgt dan een groen hart. De rest komt terug, bij Klassiek drie rondes lang.',
    ],
    sets: [
      'Maak sets',
      'Eén schijf in elk vak is een set van 20 punten. Elke andere schijf telt voor het cijfer van zijn vak. Bij Klassiek is 148 het maximum.',
    ],
    forms: 'Andere regels',
    touch: [
      [
        'Veeg vanaf een stip naar voren',
        'en de schijf vertrekt van die plek, met jouw richting en vaart.',
      ],
      ['Tik op de startlijn,', 'of sleep de schijf opzij, om hem eerst goed te leggen.'],
      ['Of trek terug,', 'waar je maar wilt, en laat los. Toch niet? Ga terug naar waar je begon.'],
      ['Tik op een poort', 'om de schijf ervoor te leggen, als Veel hulp aanstaat.'],
    ],
    mouse: [
      ['Klik op de startlijn,', 'of sleep de schijf opzij, om hem goed te leggen.'],
      ['Trek terug,', 'waar je maar wilt, en laat los. Toch niet? Ga terug naar waar je begon.'],
    ],
    keys: [
      ['← →', 'plek'],
      ['1 t/m 4', 'een poort'],
      ['↑ ↓', 'kracht'],
      ['A S D', 'links, recht, rechts'],
      ['Shift', 'kleine stapjes'],
      ['Spatie', 'sjoelen'],
      ['L', 'laatste worp herhalen'],
      ['G', 'lijn van de coach'],
      ['T', 'proefschijven, op een wedstrijdbak'],
      ['E', 'schijven neerleggen, bij oefenen'],
      ['U', 'terugnemen, bij oefenen'],
      ['P', 'pauze'],
      ['R', 'opnieuw'],
    ],
  },
};

export const learningWords = inLanguage(english, dutch);
