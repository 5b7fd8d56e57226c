// A copy of the built app, in which a page speaks the made-up language in place of German while its `isMadeUp` is set.
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { compileInto } from '../../build/messages.mjs';
import { madeUpMessages } from './made-up-language.ts';

export const STANDS_IN_FOR = 'de';

function standIn(assets, compiled) {
  const messages = readFileSync(join(compiled, 'messages/en-GB.js'), 'utf8');
  writeFileSync(
    join(assets, 'made-up.js'),
    messages.replace('../registry.js', './made-up-intl.js'),
  );
  cpSync(join(compiled, 'registry.js'), join(assets, 'made-up-intl.js'));

  const isStoodInFor = (file) => file.startsWith(`${STANDS_IN_FOR}-`) && file.endsWith('.js');
  for (const file of readdirSync(assets).filter(isStoodInFor)) {
    const path = join(assets, file);
    const names = [...readFileSync(path, 'utf8').matchAll(/ as ([a-z]+_\w+)/g)];
    renameSync(path, join(assets, `real-${file}`));
    rmSync(`${path}.gz`, { force: true });
    writeFileSync(
      path,
      [
        `import * as real from './real-${file}';`,
        `import * as madeUp from './made-up.js';`,
        ...names.map(
          ([, name]) =>
            `export const ${name} = (inputs) => (globalThis.isMadeUp ? madeUp : real).${name}(inputs);`,
        ),
      ].join('\n'),
    );
  }
}

/** `folder` must be inside the project, so that the copy finds its packages. One that is there already is kept. */
export async function buildMadeUpCopy(folder) {
  if (existsSync(join(folder, 'package.json'))) return;
  await compileInto(join(folder, 'language'), { 'en-GB': madeUpMessages() });
  for (const part of ['out', 'resources']) cpSync(part, join(folder, part), { recursive: true });
  for (const page of ['renderer', 'phone', 'screen'])
    standIn(join(folder, 'out', page, 'assets'), join(folder, 'language/modules'));
  cpSync('package.json', join(folder, 'package.json'));
}
