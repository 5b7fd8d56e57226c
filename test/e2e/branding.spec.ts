import { expect, test, upload } from '../support/fixtures.ts';
import { blackPng, svgLogo } from '../support/pictures.ts';

const widths = (page) =>
  page.getByRole('img', { name: 'Logo' }).evaluateAll((all) => all.map((it) => it.naturalWidth));

/** Runs in the page. */
async function painted([type, width]) {
  const canvas = new OffscreenCanvas(width, 200);
  const pen = canvas.getContext('2d');
  for (let x = 0; x < width; x++) {
    pen.fillStyle = `hsl(${x * 37} 80% 50%)`;
    pen.fillRect(x, (x * 13) % 90, 1, 110);
  }
  return [...new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer())];
}

async function openPage(app, name) {
  await app.tab('Projector');
  await app.dealer.getByRole('radio', { name }).click();
}

test('logos of all four kinds reach the projector and outlast a restart; bad ones are named', async ({
  app,
}) => {
  const { dealer } = await app.prepare((casino) => casino.open()).launch();
  await openPage(app, 'Logos');
  const kinds = [
    ['image/png', 300],
    ['image/jpeg', 301],
    ['image/webp', 2400],
  ];
  const good = await Promise.all(kinds.map((kind) => dealer.evaluate(painted, kind)));

  for (const [bad, words] of [
    ...good.map((bytes, at) => [
      upload(`half ${at}`, bytes.slice(0, bytes.length / 2)),
      'is damaged',
    ]),
    [upload('vast.png', blackPng(20_000, 20_000)), 'is 20,000 by 20,000 pixels'],
    [upload('heavy.jpg', Buffer.alloc(11 * 2 ** 20)), 'is over 10 MB'],
    [upload('menu.png', '%PDF-1.7'), 'is not a PNG, JPEG, WebP or SVG'],
    [upload('torn.svg', '<svg xmlns="http://www.w3.org/2000/svg"><g'), 'is damaged'],
    [upload('bare.svg', '<svg xmlns="http://www.w3.org/2000/svg" />'), 'has nothing in it'],
    [upload('none.png', ''), 'is empty'],
  ]) {
    await dealer.getByLabel('Choose the logo').setInputFiles(bad);
    await expect(dealer.getByRole('alert')).toContainText(`${bad.name} ${words}`);
  }

  const extra = '<script>throw new Error("ran")</script>';
  await dealer.getByLabel('Choose the logo').setInputFiles(svgLogo('Acme', '#123', { extra }));
  await expect.poll(() => widths(app.projector)).toEqual([1200]);
  const speck =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 210 297"><path d="M9 9h20v10z"/></svg>';
  await app.button('Remove the logo').click();
  const wordy = Buffer.from(`\uFEFF<!-- ${'x'.repeat(9000)} -->${speck}`, 'utf16le');
  await dealer.getByLabel('Choose the logo').setInputFiles(upload('page.svg', wordy));
  const onTheProjector = app.projector.getByRole('img', { name: 'Logo' });
  await expect.poll(() => onTheProjector.evaluate((it) => it.naturalHeight)).toBeCloseTo(600, -2);
  await expect(onTheProjector).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await app.button('Set it on a dark card').click();
  await expect(onTheProjector).toHaveCSS('background-color', 'rgb(10, 18, 16)');
  await dealer
    .getByLabel('Add sponsors')
    .setInputFiles(good.map((bytes) => upload('a.png', bytes)));
  await expect(app.button('Remove sponsor 3')).toBeVisible();
  await app.show('Break');
  await expect.poll(() => widths(app.projector)).toEqual([1200, 300, 301, 1200]);

  await app.kill();
  await app.launch();
  await openPage(app, 'Logos');
  await app.button('Remove sponsor 2').click();
  await expect.poll(() => widths(app.projector)).toEqual([1200, 300, 1200]);
});

test('the host picks the American chips, then changes one @quick', async ({ app }) => {
  const { dealer } = await app.prepare((casino) => casino.open({ guests: ['Ada'] })).launch();
  await openPage(app, 'Chips');
  await dealer.getByRole('radio', { name: 'American' }).click();
  await expect(dealer.getByRole('textbox')).toHaveCount(6);
  await dealer.getByRole('textbox', { name: 'Chip 4' }).fill('25');
  await app.button('Use these chips').click();
  await expect(dealer.getByRole('alert')).toContainText('Two chips have the same value');
  await dealer.getByRole('textbox', { name: 'Chip 4' }).fill('250');
  await app.button('Use these chips').click();
  await expect(app.button('Use these chips')).toBeDisabled();

  await dealer.getByRole('navigation').getByRole('button', { name: 'Table' }).click();
  await app.boxButton(1, 'Bet 250').click();
  await expect(app.projectorBox(1).locator('.stack text')).toHaveText('250');
});
