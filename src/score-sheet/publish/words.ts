import { inLanguage } from '../../shell/language/language.ts';

const english = {
  publish: 'Publish',
  how: 'Nothing leaves this device until you send it yourself.',
  message: 'Message for a chat',
  pictureOf: (title: string) => `The leading results of ${title}`,
  file: 'Page for the club’s site',
  fileHow: 'One HTML file with all the results. It opens in any browser.',
  saveFile: 'Save the file',
  fileName: 'results',
  linkHow: 'It holds the results as they are now, with the names, for reading only.',
  nearby: (host: string) =>
    `This link opens only where ${host} can be reached, but the file works anywhere.`,
  tooMuch: 'Not everything fits in a link.',
  noDetail: 'Some columns, such as single games, are left out.',
  noHighlights: 'The lines above the tables are left out.',
  noRows: (count: number) =>
    count === 1 ? 'The last row is left out.' : `The last ${count} rows are left out.`,
  fileHasAll: 'The file has it all.',
  moreRows: (count: number) => `and ${count} more`,
  moreTables: (tables: number, rows: number) =>
    `Not shown: ${tables} more ${tables === 1 ? 'table' : 'tables'}, with ${rows} ${rows === 1 ? 'row' : 'rows'}`,
  wider: 'A wider screen shows more columns. Try turning yours.',
  print: 'Print',
  linkFaults: {
    cutShort: 'This link is cut short. Ask for the whole of it.',
    damaged: 'This link is damaged. Ask for it again.',
    newer: 'This link is from a newer version. Update the app to open it.',
  },
};

export const words = inLanguage(english, {
  publish: 'Publiceren',
  how: 'Er verlaat niets dit toestel totdat je het zelf verstuurt.',
  message: 'Bericht voor een chat',
  pictureOf: (title) => `De bovenste uitslagen van ${title}`,
  file: 'Pagina voor de clubsite',
  fileHow: 'Eén HTML-bestand met alle uitslagen. Het opent in elke browser.',
  saveFile: 'Bestand bewaren',
  fileName: 'uitslag',
  linkHow: 'Hierin zit de uitslag zoals die nu is, met de namen, alleen om te lezen.',
  nearby: (host) =>
    `Deze link opent alleen waar ${host} te bereiken is, maar het bestand werkt overal.`,
  tooMuch: 'Niet alles past in een link.',
  noDetail: 'Sommige kolommen, zoals losse spellen, zijn weggelaten.',
  noHighlights: 'De regels boven de tabellen zijn weggelaten.',
  noRows: (count) =>
    count === 1 ? 'De laatste rij is weggelaten.' : `De laatste ${count} rijen zijn weggelaten.`,
  fileHasAll: 'In het bestand staat alles.',
  moreRows: (count) => `en nog ${count}`,
  moreTables: (tables, rows) =>
    `Niet getoond: nog ${tables} ${tables === 1 ? 'tabel' : 'tabellen'}, met ${rows} ${rows === 1 ? 'rij' : 'rijen'}`,
  wider: 'Een breder scherm toont meer kolommen. Draai je toestel.',
  print: 'Afdrukken',
  linkFaults: {
    cutShort: 'Deze link is afgebroken. Vraag om de hele link.',
    damaged: 'Deze link is beschadigd. Vraag er opnieuw om.',
    newer: 'Deze link komt uit een nieuwere versie. Werk de app bij om hem te openen.',
  },
});
