import { standIn } from './stand-ins.ts';

/** The number of a team that has one for a name, however it was typed: "4", "Table 4", "Tisch Nr. 04". */
export const teamNumberOf = (team: string | null): string | undefined =>
  /^(?:(?:table|team|tisch|mesa|tavolo|tafel)\s*(?:no\.?|nr\.?|#)?\s*)?0*(\d+)$/i.exec(
    team ?? '',
  )?.[1];

/** What two spellings of one team share: "sales" and "Sales", or "4" and "Table 4". */
export const teamKey = (team: string | null): string =>
  teamNumberOf(team) ?? (team ?? '').toLowerCase().replaceAll('’', "'");

/** A team that is only a number is a table. */
export const teamWords = (team: string | null): string =>
  /^\d+$/.test(team ?? '') ? `Table ${team}` : (team ?? '');

/** As `teamWords`, for whatever the room reads. */
export const teamForTheRoom = (team: string | null): string =>
  /^\d+$/.test(team ?? '') ? standIn('Table', team ?? '') : (team ?? '');
