import { hasTestDisplays, plugProjector, unplugProjector, windowOf } from '../support/displays.ts';
import { expect, test } from '../support/fixtures.ts';

const ON_THE_PROJECTOR = {
  x: 1366,
  y: 0,
  width: 1920,
  height: 1080,
  fullScreen: true,
  visible: true,
};

/** A promise to the host, not a measure of speed: it takes about a twentieth of this. */
const PROMISED = { timeout: 3000, intervals: [50] };

/** Runs in the main process: whether the projector's window is on the laptop, each time it might be. */
function listenForCover({ screen }, projector) {
  globalThis.covered = [];
  const look = () => {
    const { x, width } = projector.getBounds();
    globalThis.covered.push(projector.isVisible() && x + width / 2 < 1366);
  };
  for (const event of ['show', 'move', 'resize', 'enter-full-screen']) projector.on(event, look);
  for (const event of ['display-removed', 'display-added']) screen.on(event, look);
}

test.skip(!hasTestDisplays, 'needs the two dummy displays');
test.afterEach(() => void plugProjector());

test('the projector fills the second display by itself, and the dealer keeps the keyboard', async ({
  app,
}) => {
  await app.launch();
  await expect.poll(() => windowOf(app, app.projector)).toMatchObject(ON_THE_PROJECTOR);
  await expect
    .poll(() => windowOf(app, app.dealer))
    .toMatchObject({ x: 0, width: 1366, focused: true });

  const projector = await app.electron.browserWindow(app.projector);
  await projector.evaluate(
    (it) => new Promise((focused) => it.once('focus', () => focused()).focus()),
  );
  await expect.poll(() => windowOf(app, app.dealer)).toMatchObject({ focused: true });

  await app.projector.close();
  await app.tab('Projector');
  await app.button('Restart projector').click();
  const reopened = await app.page('projector');
  await expect.poll(() => windowOf(app, reopened)).toMatchObject(ON_THE_PROJECTOR);
});

test('with one display it is an ordinary window, and covers the dealer only on request, until Esc', async ({
  app,
}) => {
  unplugProjector();
  await app.launch();
  const inAWindow = { fullScreen: false, visible: true, width: 820 };
  await expect.poll(() => windowOf(app, app.projector)).toMatchObject(inAWindow);
  await app.tab('Projector');
  await expect(app.dealer.getByText('set the displays to Extend')).toBeVisible();

  await app.button('Fill this screen').click();
  await expect
    .poll(() => windowOf(app, app.projector))
    .toMatchObject({ fullScreen: true, width: 1366, focused: true });
  const window = await app.electron.browserWindow(app.projector);
  await window.evaluate((it) =>
    it.webContents.sendInputEvent({ type: 'keyDown', keyCode: 'Escape' }),
  );
  await expect.poll(() => windowOf(app, app.projector)).toMatchObject({ fullScreen: false });
  await expect.poll(() => windowOf(app, app.dealer)).toMatchObject({ focused: true });

  plugProjector();
  await expect.poll(() => windowOf(app, app.projector)).toMatchObject(ON_THE_PROJECTOR);
});

test('the cable comes out in mid-hand: the dealer deals on, and the table comes back with it @quick', async ({
  app,
}) => {
  await app
    .prepare((casino) =>
      casino
        .open({ guests: ['Ada'], cards: '2S 9H 3D 4C 5C' })
        .bet(100)
        .play('deal'),
    )
    .launch();
  await expect.poll(() => windowOf(app, app.projector)).toMatchObject(ON_THE_PROJECTOR);

  const projector = await app.electron.browserWindow(app.projector);
  await app.electron.evaluate(listenForCover, projector);

  for (const total of ['9', '14']) {
    unplugProjector();
    await expect(app.dealer.getByRole('alert')).toContainText('The projector is unplugged');
    await expect.poll(() => windowOf(app, app.projector)).toMatchObject({ visible: false });
    await expect.poll(() => windowOf(app, app.dealer)).toMatchObject({ focused: true });
    await app.boxButton(1, 'Hit').click();

    plugProjector();
    await expect.poll(() => windowOf(app, app.projector), PROMISED).toMatchObject(ON_THE_PROJECTOR);
    await expect(app.projector.getByRole('region', { name: 'Hand in play' })).toContainText(total);
    await expect.poll(() => windowOf(app, app.dealer)).toMatchObject({ focused: true });
  }
  const covered = await app.electron.evaluate(() => globalThis.covered);
  expect(new Set(covered)).toEqual(new Set([false]));
});

test('pushed onto the laptop with no word of the displays, it hides and goes back', async ({
  app,
}) => {
  await app.launch();
  await expect.poll(() => windowOf(app, app.projector)).toMatchObject(ON_THE_PROJECTOR);
  const projector = await app.electron.browserWindow(app.projector);
  await projector.evaluate((it) =>
    it.once('hide', () => (globalThis.hid = true)).setFullScreen(false),
  );
  await expect
    .poll(() =>
      projector.evaluate(
        (it) => globalThis.hid || it.setBounds({ x: 0, y: 0, width: 800, height: 600 }),
      ),
    )
    .toBe(true);
  await expect.poll(() => windowOf(app, app.projector)).toMatchObject(ON_THE_PROJECTOR);
});

test('the chosen display and the margin outlast the cable and a restart', async ({ app }) => {
  await app.launch();
  await app.tab('Projector');
  await app.dealer.getByRole('radio', { name: '1920 × 1080' }).click();
  await app.button('More margin').click();
  await app.button('Test card').click();
  await expect(app.projector.getByText('All four corners')).toBeVisible();
  await expect
    .poll(() => app.projector.locator('main').boundingBox())
    .toMatchObject({ width: expect.closeTo(1920 * 0.98, 0) });
  await app.kill();

  unplugProjector();
  await app.launch();
  await app.tab('Projector');
  await expect(app.dealer.getByRole('radio', { name: 'not plugged in' })).toBeChecked();
  plugProjector();
  await expect(app.dealer.getByRole('radio', { name: '1920 × 1080' })).toBeChecked();
  await expect(app.dealer.getByText('1%')).toBeVisible();
});
