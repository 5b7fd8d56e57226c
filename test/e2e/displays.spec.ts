import { expect, test } from '../support/fixtures.ts';
import { hasTestDisplays, plugProjector, unplugProjector, windowOf } from '../support/displays.ts';

const ON_THE_WALL = { x: 1366, y: 0, width: 1920, height: 1080, fullScreen: true, visible: true };

test.skip(!hasTestDisplays, 'needs the two dummy displays');
test.afterEach(() => void plugProjector());

test('the projector fills the second display by itself, and the dealer keeps the keyboard', async ({
  app,
}) => {
  await app.launch();
  await expect.poll(() => windowOf(app, app.projector)).toMatchObject(ON_THE_WALL);
  await expect
    .poll(() => windowOf(app, app.dealer))
    .toMatchObject({ x: 0, width: 1366, focused: true });

  const wall = await app.electron.browserWindow(app.projector);
  await wall.evaluate((it) => new Promise((focused) => it.once('focus', () => focused()).focus()));
  await expect.poll(() => windowOf(app, app.dealer)).toMatchObject({ focused: true });

  await app.projector.close();
  await app.button('Show projector').click();
  const reopened = await app.page('projector');
  await expect.poll(() => windowOf(app, reopened)).toMatchObject(ON_THE_WALL);
});

test('with one display the projector is an ordinary window', async ({ app }) => {
  unplugProjector();
  await app.launch();
  await expect
    .poll(() => windowOf(app, app.projector))
    .toMatchObject({ fullScreen: false, visible: true, width: 820 });
});
