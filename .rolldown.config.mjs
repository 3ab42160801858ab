// Bundles each of the package's exports. In one scope the physics runs twice as fast as in
// modules, because the engine can fold its constants and arrays into the loop.
import { readFileSync } from 'node:fs';

const { exports, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

export default Object.values(exports)
  .filter((target) => target.default)
  .map(({ default: file }) => ({
    input: file.replace('dist/lib', 'worker').replace(/\.js$/, '.ts'),
    external: (id) => Object.keys(dependencies).some((name) => `${id}/`.startsWith(`${name}/`)),
    output: { file, codeSplitting: false },
  }));
