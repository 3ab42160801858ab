// What the opponents say, from the bottom of the ladder. A line claims no more than its mood does.
import { inLanguage } from '../../shell/language/language.ts';
import type { Mood } from './mood.ts';

const english: { lines: Record<Mood, string>[]; quoted(line: string): string } = {
  lines: [
    {
      greeting: 'Tea first? No? Off we go, then!',
      ahead: 'Oh! Am I ahead? How nice.',
      close: 'Close together, like two cups.',
      behind: 'You lead, dear. Have a biscuit.',
      won: 'I won? I wasn’t even aiming!',
      drawn: 'A draw! We’ll share the last biscuit.',
      lost: 'You won! I’ll put the kettle on.',
    },
    {
      greeting: 'Stand back. I only do hard!',
      ahead: 'BANG! I’m in front!',
      close: 'Neck and neck! Harder!',
      behind: 'Me, behind? Must be the wind.',
      won: 'I win! Did the whole campsite hear?',
      drawn: 'A draw? After all that noise?',
      lost: 'You win. I’m off to my tent.',
    },
    {
      greeting: 'The usual for me: the 4.',
      ahead: 'I’m ahead. Chalk it up!',
      close: 'Not much in it, friend.',
      behind: 'You lead. Sets, you say? Hmm.',
      won: 'I win. Same table tomorrow?',
      drawn: 'A draw. We’ll split the bill.',
      lost: 'You win. The lemonade is on me.',
    },
    {
      greeting: 'Gently does it, my dear.',
      ahead: 'Softly, softly, I’m ahead.',
      close: 'We’re only a few stitches apart.',
      behind: 'You’re ahead. I’m in no hurry.',
      won: 'I won, and never woke the cat.',
      drawn: 'A draw. How cosy.',
      lost: 'You won, and so nicely too.',
    },
    {
      greeting: 'Good evening. I count in sets.',
      ahead: 'By my sums, I lead.',
      close: 'Under ten points in it. Noted.',
      behind: 'You lead. I counted twice.',
      won: 'I win. It all adds up.',
      drawn: 'Equal totals. Very tidy.',
      lost: 'You win. I’ll put it in the club book.',
    },
    {
      greeting: 'Why go straight? There’s a rail.',
      ahead: 'Tick, tock, and I’m in front.',
      close: 'Close, from any angle.',
      behind: 'You lead. I need a new angle.',
      won: 'I win, by the scenic route.',
      drawn: 'A draw, whichever way I look.',
      lost: 'You win. I’ll bounce back.',
    },
    {
      greeting: 'In my way? I’ll go round.',
      ahead: 'I’m ahead. Catch my tail!',
      close: 'Only a whisker between us.',
      behind: 'You lead. I’m looking for a gap.',
      won: 'I win. There’s always a way round.',
      drawn: 'A draw. Two sly foxes!',
      lost: 'You win. I found no way round you.',
    },
    {
      greeting: 'Welcome to the top. Shall we?',
      ahead: 'I lead. Show me your best.',
      close: 'Close. As a final should be.',
      behind: 'You lead. How very rare.',
      won: 'I win. Do come again.',
      drawn: 'A draw. The crown stays on.',
      lost: 'You win. I bow to you, champion.',
    },
  ],
  quoted: (line) => `“${line}”`,
};

const dutch: typeof english = {
  lines: [
    {
      greeting: 'Eerst thee? Nee? Vooruit dan!',
      ahead: 'O! Sta ik voor? Wat leuk.',
      close: 'Dicht bij elkaar, als kop en schotel.',
      behind: 'Jij staat voor. Koekje erbij?',
      won: 'Gewonnen? Ik mikte niet eens!',
      drawn: 'Gelijk! We delen het laatste koekje.',
      lost: 'Jij wint! Ik zet nog een pot thee.',
    },
    {
      greeting: 'Opzij! Ik kan alleen maar hard.',
      ahead: 'BAM! Ik sta voor!',
      close: 'Nek aan nek! Harder!',
      behind: 'Ik, achter? Dat is de wind.',
      won: 'Ik win! Hoort de hele camping dat?',
      drawn: 'Gelijk? Na al dat lawaai?',
      lost: 'Jij wint. Ik kruip in mijn tent.',
    },
    {
      greeting: 'Voor mij het vaste recept: de 4.',
      ahead: 'Ik sta voor. Schrijf maar op!',
      close: 'Het scheelt niet veel, makker.',
      behind: 'Jij staat voor. Sets, zeg je? Hm.',
      won: 'Ik win. Morgen zelfde tafel?',
      drawn: 'Gelijk. We delen de rekening.',
      lost: 'Jij wint. Ik trakteer op ranja.',
    },
    {
      greeting: 'Zachtjes aan, lieverd.',
      ahead: 'Heel stilletjes sta ik voor.',
      close: 'Het scheelt maar een paar steken.',
      behind: 'Jij staat voor. Ik heb geen haast.',
      won: 'Ik win, en de poes slaapt nog.',
      drawn: 'Gelijk. Wat gezellig.',
      lost: 'Jij wint, en zo netjes ook.',
    },
    {
      greeting: 'Goedenavond. Ik tel in sets.',
      ahead: 'Volgens mijn som sta ik voor.',
      close: 'Nog geen tien verschil. Genoteerd.',
      behind: 'Jij staat voor. Ik heb het nageteld.',
      won: 'Ik win. De som klopt.',
      drawn: 'Gelijke totalen. Keurig.',
      lost: 'Jij wint. Dat komt in het clubboek.',
    },
    {
      greeting: 'Rechtdoor? Er is toch een kant!',
      ahead: 'Tik, tak, en ik sta voor.',
      close: 'Spannend, van alle kanten.',
      behind: 'Jij staat voor. Andere hoek dan.',
      won: 'Ik win, met een omweg.',
      drawn: 'Gelijk, hoe ik het ook bekijk.',
      lost: 'Jij wint. Ik stuiter wel terug.',
    },
    {
      greeting: 'Iets in de weg? Ik ga eromheen.',
      ahead: 'Ik sta voor. Pak mijn staart dan!',
      close: 'Het scheelt maar een snorhaar.',
      behind: 'Jij staat voor. Ik zoek een gaatje.',
      won: 'Ik win. Er is altijd een sluipweg.',
      drawn: 'Gelijk. Twee sluwe vossen!',
      lost: 'Jij wint. Om jou kon ik niet heen.',
    },
    {
      greeting: 'Welkom aan de top. Zullen we?',
      ahead: 'Ik sta voor. Laat zien wat je kunt.',
      close: 'Spannend. Zo hoort een finale.',
      behind: 'Jij staat voor. Dat zie ik zelden.',
      won: 'Ik win. Kom gerust nog eens.',
      drawn: 'Gelijk. De kroon blijft op.',
      lost: 'Jij wint. Ik buig voor je, kampioen.',
    },
  ],
  quoted: (line) => `‘${line}’`,
};

export const opponentWords = inLanguage(english, dutch);

export const saidBy = (rung: number, mood: Mood): string =>
  opponentWords.quoted(opponentWords.lines[rung - 1][mood]);
