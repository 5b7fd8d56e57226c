// The file that an unattended check reports to.
import { createReadStream, existsSync, statSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { writeWholeFile } from '../../files/whole-file.ts';
import { outcomeOf, REPORT_HEADING } from './report.ts';

/** Somebody may take FILE for the thing to be checked, and name their only copy of an evening. */
async function requireReplaceable(file: string): Promise<void> {
  if (!existsSync(file)) return;
  const start = statSync(file).isFile()
    ? await text(createReadStream(file, { end: REPORT_HEADING.length - 1 }))
    : null;
  if (start !== '' && start !== REPORT_HEADING)
    throw new Error(`${file} is not an earlier report, so it is left alone. Name a new file.`);
}

/** Gives the function that saves the report. */
export async function openReportFile(file: string): Promise<(report: string) => Promise<void>> {
  await requireReplaceable(file);
  // A file that cannot be written is found out now, and a kill leaves no earlier report to pass for this one.
  await writeWholeFile(file, `${REPORT_HEADING}\n\n${outcomeOf([], false)}\n`);
  return (report) => writeWholeFile(file, report);
}
