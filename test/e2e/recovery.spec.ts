import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { windowOf } from '../support/displays.ts';
import { expect, test } from '../support/fixtures.ts';
import { scribbleOn, tamper } from '../support/mishaps.ts';
import { pastEvenings } from '../support/past-evenings.ts';
import { adaDealt } from '../support/scenes.ts';

test.describe('@recovery', () => {
  test('a locked database refuses the press, which works once the lock has gone', async ({
    app,
  }) => {
    await app.prepare(adaDealt).launch();
    const other = new Database(app.file).exec('BEGIN IMMEDIATE');
    await app.boxButton(1, 'Stand').click();
    await expect(app.dealer.getByRole('alert')).toContainText('another program has locked');
    await expect(app.box(1)).toContainText('To play');
    other.close();
    await app.boxButton(1, 'Stand').click();
    await expect(app.box(1)).toContainText('1,100 chips');
  });

  test('quitting in mid-round asks first and backs up; a damaged database is then restored @quick', async ({
    app,
  }) => {
    await app.prepare(adaDealt).launch();
    const closeAnswering = (response) =>
      app.electron.evaluate(({ BrowserWindow, dialog }, answer) => {
        dialog.showMessageBox = async (_window, { message }) => (
          (globalThis.asked = message),
          { response: answer }
        );
        BrowserWindow.getAllWindows()
          .find((it) => it.webContents.getURL().includes('/dealer/'))
          .close();
      }, response);

    await closeAnswering(0);
    await expect
      .poll(() => app.electron.evaluate(() => globalThis.asked))
      .toMatch('A round is being played');
    expect(await windowOf(app, app.dealer)).toMatchObject({ visible: true });
    const ended = once(app.process, 'exit');
    await closeAnswering(1);
    expect(await ended).toEqual([0, null]);

    scribbleOn(app.file, 5);
    const { dealer, projector } = await app.launch();
    await expect(
      dealer.getByText(/The newest good backup is from .*\d\d:\d\d: Gala, round 1/),
    ).toBeVisible();
    await expect(projector.locator('main')).toHaveText(/^\s*([\dJQKA]\s*)*Welcome/);
    await app.button('Restore that backup').click();
    await app.boxButton(1, 'Stand').click();
    await expect(app.projectorBox(1)).toContainText('1,100');
    expect(readdirSync(app.folder).filter((name) => name.startsWith('damaged-'))).toHaveLength(1);
  });

  test('a database from a newer version gets a message, and is not touched', async ({ app }) => {
    tamper(app.prepare(adaDealt).file, 'PRAGMA user_version = 99');
    const before = readFileSync(app.file);
    await app.launch();
    await expect(app.dealer.getByText('saved by a newer version')).toBeVisible();
    await app.quit();
    expect(readFileSync(app.file).equals(before)).toBe(true);
  });

  test('a stick is pulled out and play goes on; the Restore screen goes back, and forward again', async ({
    app,
  }) => {
    const { dealer } = await app.prepare(adaDealt).launch();
    const stick = join(app.folder, 'stick');
    mkdirSync(stick);
    await app.choose(stick);
    await app.tab('Safety');
    await app.button('Choose a folder').click();
    await expect(dealer.getByRole('alert')).toContainText('passed its check');
    expect(readdirSync(stick, { recursive: true }).join()).toMatch('request.sqlite');

    await app.button('Table').click();
    renameSync(stick, `${stick} in a pocket`);
    await expect(dealer.getByRole('alert')).toContainText('Is the USB stick out?');
    await app.boxButton(1, 'Stand').click();
    await expect(app.projectorBox(1)).toContainText('1,100');

    for (const [reason, chips] of [
      ['Made by the host', '900'],
      ['Before a restore', '1,100'],
    ]) {
      await app.tab('Safety');
      await dealer.getByRole('listitem').filter({ hasText: reason }).getByRole('button').click();
      await app.button('Restore this backup').click();
      await expect(app.dialog).toBeHidden();
      await expect(app.projectorBox(1)).toContainText(chips);
    }
  });

  test('past evenings in files of their own are exported, deleted and reopened', async ({
    app,
  }) => {
    writeFileSync(app.file, pastEvenings().bytes);
    const { dealer, projector } = await app.launch();
    const files = () => readdirSync(join(app.folder, 'evenings'));
    const press = (title, name) =>
      dealer.getByRole('listitem', { name: title }).getByRole('button', { name }).click();

    await press('Spring Ball', 'Export');
    expect(files()).toHaveLength(2);
    const totals = readFileSync(await app.save('Save CSV', 'totals.csv'), 'utf8');
    expect(totals).toContain('Zebedee Spring');
    await press('Spring Ball', 'Export');
    const report = readFileSync(await app.save('Save PDF', 'report.pdf'), 'latin1');
    expect(report).toMatch(/\/Subtype \/Image\s+\/Width 123\b/);

    await press('Summer Ball', 'Erase');
    await app.button('Delete the evening').click();
    await expect(dealer.getByText('The evening is deleted')).toBeVisible();
    await app.button('Done').click();
    await expect(dealer.getByRole('listitem', { name: 'Summer Ball' })).toBeHidden();
    expect(files()).toHaveLength(1);

    await press('Spring Ball', 'Reopen');
    await expect(projector.getByText('Zebedee Spring').first()).toBeVisible();
    await app.tab('History');
    await app.button('Check the books').click();
    await expect(app.dialog).toContainText('The books balance');
    expect(files()).toEqual([]);
  });

  test('the lobby lists the latest twelve evenings, and the rest when asked', async ({ app }) => {
    app.prepare((casino) => {
      for (let night = 1; night <= 13; night++) {
        casino.open({ title: `Night ${night}` }).send('close-session');
        casino.world.clock += 60_000;
      }
    });
    const { dealer } = await app.launch();
    const nights = dealer.getByRole('listitem', { name: /^Night/ });
    await expect(nights).toHaveCount(12);
    await app.button('Show all 13 evenings').click();
    await expect(nights.last()).toHaveAccessibleName('Night 1');
  });

  for (const page of ['dealer', 'projector']) {
    for (const mishap of ['crashes', 'freezes']) {
      test(`the ${page} ${mishap}, and comes back on the same hand`, async ({ app }) => {
        await app.prepare(adaDealt).launch();
        const window = await app.electron.browserWindow(app[page]);
        // Playwright can lose the main process's answer ("promise was garbage collected"), so each question is repeated.
        const untilAnswered = (ask) => expect(ask).toPass({ timeout: 60_000 });
        let pid;
        await untilAnswered(async () => {
          pid = await window.evaluate((it) => it.webContents.getOSProcessId());
        });
        if (mishap === 'crashes') process.kill(pid, 'SIGKILL');
        else
          await untilAnswered(() =>
            window.evaluate((it) => void it.webContents.executeJavaScript('for (;;);')),
          );

        // Through the main process, since Playwright's own line to a crashed page stays dead.
        const shown = () =>
          window.evaluate(({ webContents: it }, old) => {
            const reborn = ![0, old].includes(it.getOSProcessId()) && !it.isLoading();
            return reborn ? it.executeJavaScript('document.body.innerText') : '';
          }, pid);
        await untilAnswered(async () => expect(await shown()).toMatch(/Ada[^]*20/));
      });
    }
  }

  test('a second launch ends at once, and brings the first forward', async ({ app }) => {
    await app.prepare(adaDealt).launch();
    const window = await app.electron.browserWindow(app.dealer);
    await expect.poll(() => window.evaluate((it) => it.isVisible())).toBe(true);
    await expect.poll(() => windowOf(app, app.projector)).toMatchObject({ visible: true });
    await window.evaluate((it) => it.minimize());
    await expect.poll(() => window.evaluate((it) => it.isMinimized())).toBe(true);

    const { executablePath, args, env } = app.commandLine;
    expect(await once(spawn(executablePath, args, { env, stdio: 'ignore' }), 'exit')).toEqual([
      0,
      null,
    ]);
    await expect
      .poll(() => window.evaluate((it) => [it.isMinimized(), it.isFocused()]))
      .toEqual([false, true]);
  });

  test('a dispute is settled from the history, and tampering is named', async ({ app }) => {
    const { dealer } = await app
      .prepare((casino) => adaDealt(casino).play('stand undo stand'))
      .launch();
    await app.tab('History');
    await app.button('From the start').click();
    await app.button('Forward').click();
    await expect(dealer.locator('[aria-current=step]')).toContainText(
      'Ada is dealt the 10 of spades.',
    );
    await expect(dealer.getByRole('list', { name: 'The cards' }).getByRole('img')).toHaveCount(1);
    await dealer.getByRole('radio', { name: 'Corrections and changes' }).click();
    await expect(dealer.getByRole('row', { name: 'Undone' })).toContainText(/\d\d:\d\d:\d\d/);

    await dealer.getByRole('radio', { name: 'Guests’ statements' }).click();
    await app.button('Adjust chips').click();
    await dealer.getByLabel('How many').fill('50');
    await dealer.getByLabel('Reason').fill('Wanted to double');
    await app.button('Give the chips').click();
    await expect(dealer.getByRole('row', { name: 'Wanted to double' })).toContainText('1,150');

    await app.button('Check the books').click();
    await expect(app.dialog).toContainText('The books balance');
    await dealer.keyboard.press('Escape');
    tamper(app.file, `UPDATE balances SET amount = 9 WHERE account = 'purse'`);
    await app.button('Check the books').click();
    await expect(app.dialog).toContainText(
      'Ada (guest 1), chips in hand: the ledger says 1,150, but the balance says 9.',
    );
  });
});
