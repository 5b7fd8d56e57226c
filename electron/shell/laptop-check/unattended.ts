// seven-boxes --check FILE [--with-phone]. The saved evenings are never opened.
import { createReadStream, existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { app, type BrowserWindow } from 'electron';
import type { App } from '../../app/app.ts';
import { REPORT_HEADING } from '../../app/laptop-check/report.ts';
import { writeWholeFile } from '../../files/whole-file.ts';
import type { Projector } from '../projector/projector.ts';
import { checkStarter } from './start.ts';

const STATUS = { passed: 0, failed: 1, notRun: 2 };

function choicesFrom(args: string[]): { file: string; withPhone: boolean } {
  const options = { check: { type: 'string' }, 'with-phone': { type: 'boolean' } } as const;
  // Chromium's own switches are among the arguments.
  const { values } = parseArgs({ args, options, strict: false });
  const file = values.check;
  if (typeof file !== 'string' || !file || file.startsWith('-'))
    throw new Error('Name a file for the report: seven-boxes --check FILE [--with-phone]');
  return { file: resolve(file), withPhone: values['with-phone'] === true };
}

/** Somebody may take FILE for the thing to be checked, and name their only copy of an evening. */
async function requireReplaceable(file: string): Promise<void> {
  if (!existsSync(file)) return;
  const start = statSync(file).isFile()
    ? await text(createReadStream(file, { end: REPORT_HEADING.length - 1 }))
    : null;
  if (start !== '' && start !== REPORT_HEADING)
    throw new Error(`${file} is not an earlier report, so it is left alone. Name a new file.`);
}

async function check(core: App, dealer: BrowserWindow, projector: Projector): Promise<number> {
  const { file, withPhone } = choicesFrom(process.argv.slice(1));
  await requireReplaceable(file);
  // A file that cannot be written is found out now, and a kill leaves no earlier report to pass for this one.
  await writeWholeFile(file, `${REPORT_HEADING}\n\nThe check did not finish.\n`);

  const running = core.laptopCheck.start(checkStarter(core, dealer, projector), withPhone);
  let announced: string | undefined;
  core.watch(() => {
    const address = running.view.awaitedPhone?.address;
    if (address && address !== announced)
      console.error(`Open ${(announced = address)} on a phone.`);
  });
  await running.ended;
  const { report, hasPassed } = running;
  await writeWholeFile(file, report);
  await new Promise((written) => process.stdout.write(report, written));
  return hasPassed ? STATUS.passed : STATUS.failed;
}

export async function checkUnattended(
  core: App,
  dealer: BrowserWindow,
  projector: Projector,
): Promise<void> {
  // A quit stops the check, but would end with the status of one that had passed.
  app.on('will-quit', (event) => event.preventDefault());
  const status = await check(core, dealer, projector).catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    return STATUS.notRun;
  });
  app.exit(status);
}

export function refuseToCheck(): void {
  console.error('Seven Boxes is open, or has no data folder. Quit it, and check again.');
  app.exit(STATUS.notRun);
}
