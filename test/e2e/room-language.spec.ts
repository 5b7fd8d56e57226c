import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { extractText } from 'unpdf';
import { expect, test } from '../support/fixtures.ts';
import { wellSupported } from '../support/fundraiser.ts';
import { party } from '../support/party.ts';
import { SCENES } from '../support/scenes.ts';

test('the host changes the room’s language in mid-round, and the autocue follows', async ({
  app,
}) => {
  const { dealer } = await app.prepare(SCENES.playing).launch();
  await app.tab('Settings');
  await app.pick('The room');
  await dealer.getByLabel('The room’s language').selectOption({ label: 'Deutsch' });
  await app.button('Save').click();
  await expect(dealer.getByText('The table is playing by these settings.')).toBeVisible();
  await app.tab('Table');
  const cue = dealer.getByRole('region', { name: 'Autocue' });
  await expect(cue.locator('[lang=de]')).toHaveText(
    '„Mei, Sie haben 14 gegen meine 7. Karte oder Rest?“',
  );
  await expect(cue).toContainText('ThenOliver, box 6');
  await expect(dealer.locator('html')).toHaveAttribute('lang', 'en-GB');
});

test('the cards and the client’s report are in the room’s language, and the treasurer’s in English', async ({
  app,
}) => {
  await app
    .prepare((casino) =>
      wellSupported(party(casino, { rounds: 4 })).send('change-settings', {
        settings: { language: 'de' },
      }),
    )
    .launch();
  async function printed(button) {
    const pdf = new Uint8Array(readFileSync(await app.save(button, `${button}.pdf`)));
    return (await extractText(pdf, { mergePages: true })).text;
  }
  await app.tab('Guests');
  expect(await printed('Print cards')).toContain('Jetons haben keinen Geldwert.');
  await app.tab('Export');
  const report = await printed('Save PDF');
  expect(report).toContain('Gespielte Runden');
  expect(report).toMatch(/5\.000\s£/);
  expect(report).toMatch(/1 von \d/);
  await app.tab('Export');
  expect(await printed('Save report')).toMatch(/£[\d,]+ raised/i);
});

test('a rehearsal refuses a language that it lacks, and lists those that it has', () => {
  const { status, stderr } = spawnSync(
    process.execPath,
    ['out/main/rehearse.cjs', '--language', 'xx'],
    { encoding: 'utf8' },
  );
  expect(status).toBe(2);
  expect(stderr).toMatch(/^--language takes en-GB, en-US, fr, de, .+ or \w+\.\n$/);
});
