// seven-boxes --check FILE [--with-phone]. The saved evenings are never opened.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { app, type BrowserWindow } from 'electron';
import type { App } from '../../app/app.ts';
import { openReportFile } from '../../app/laptop-check/report-file.ts';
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

async function check(core: App, dealer: BrowserWindow, projector: Projector): Promise<number> {
  const { file, withPhone } = choicesFrom(process.argv.slice(1));
  const saveReport = await openReportFile(file);

  const running = core.laptopCheck.start(checkStarter(core, dealer, projector), withPhone);
  let announced: string | undefined;
  core.watch(() => {
    const address = running.view.awaitedPhone?.address;
    if (address && address !== announced)
      console.error(`Open ${(announced = address)} on a phone.`);
  });
  await running.ended;
  const { report, hasPassed } = running;
  await saveReport(report);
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
