// `npm run bench` runs every benchmark; `npm run bench -- physics` runs one.
import { cpus } from 'node:os';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';

const ALL = [
  'physics',
  'computers',
  'boards',
  'hands',
  'rhythm',
  'head-start',
  'days',
  'habits',
  'lessons',
  'page',
  'history',
  'club',
  'import',
  'relay',
  'quoridor',
  'four',
  'analysis',
  'stone-wall',
  'package',
  'size',
];
const asked = process.argv.length > 2 ? process.argv.slice(2) : ALL;
const unknown = asked.find((name) => !ALL.includes(name));
if (unknown) {
  console.error(`There is no benchmark “${unknown}”. Choose from: ${ALL.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const name of asked) {
  // Bundled as the app and the package are, which also lets a benchmark import the source.
  const file = `dist/.bench/${name}.js`;
  await build({ input: `tests/bench/${name}.js`, external: /^(?!tests\/)[@\w]/, output: { file } });
  await (await import(pathToFileURL(file).href)).default();
}
