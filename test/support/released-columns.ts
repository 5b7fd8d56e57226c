import { parse } from 'csv/sync';

/** A CSV of totals as the release with database 6 wrote it: less its last column, which is newer. */
export const releasedColumns = (csv) => csv.replace(/,(Attendance|Came|Did not come)\r\n/g, '\r\n');

/** The 15 columns that database 7's treasurer's list had, less the time, which follows the time zone. */
export const releasedDonations = (csv) =>
  parse(csv, { bom: true }).map((row) => row.slice(0, 15).toSpliced(1, 1));
