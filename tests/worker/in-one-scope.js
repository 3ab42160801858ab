import { rolldown } from 'rolldown';

/**
 * A plugin that bundles each test of a game's rules with all that it imports, as the app is bundled.
 * The test runner's own loader reads every import through a getter, which makes a slide or a search many times slower.
 */
export const inOneScope = {
  name: 'in-one-scope',
  enforce: 'pre',
  async load(id) {
    if (
      !/\/tests\/(worker\/(sjoel|quoridor|stone-wall)|src\/sjoel\/input)\/[\w-]+\.test\.ts$/.test(
        id,
      )
    )
      return null;
    const bundle = await rolldown({ input: id, external: /^(?![A-Z]:)[@\w]/, treeshake: false });
    const [{ code, map, moduleIds }] = (
      await bundle.generate({
        codeSplitting: false,
        sourcemap: true,
        dir: id.replace(/[^/]+$/, ''),
      })
    ).output;
    await bundle.close();
    for (const file of moduleIds) if (!file.startsWith('\0')) this.addWatchFile(file);
    return { code, map };
  },
};
