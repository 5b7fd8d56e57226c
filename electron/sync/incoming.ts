// What another laptop's file holds that this laptop does not. The two are compared away from the table.
import { figure } from '../contract/figures.ts';
import { MOST_GUEST_ROWS, MOST_GUESTS } from '../contract/limits.ts';
import { Refused } from '../contract/refusal.ts';
import { isListed, type GuestRow } from '../core/guests/guest.ts';
import { tableNumberOf, type EveningFile } from '../evening/evening-file.ts';
import { recordsIn } from '../evening/older/records.ts';
import type { Incoming } from '../features/laptops/merge-report.ts';
import { logoNamedIn } from '../features/show/logos.ts';
import { requireSoundRecords } from './sound-records.ts';

/** The part of this laptop's copy of an evening that a file is compared with. */
export interface Known {
  readonly recordIds: ReadonlySet<string>;
  readonly guests: readonly GuestRow[];
  /** The commands that were made at the table that saved the file. */
  readonly commands: readonly { readonly id: string; readonly type: string }[];
}

function hasTwoHistories(ours: Known, file: EveningFile): boolean {
  const theirCommands = file.commands
    .filter(({ table }) => table === file.own.table)
    .map(({ id, command: { type } }) => ({ id, type }));
  const ourIds = new Set(ours.commands.map(({ id }) => id));
  const theirIds = new Set(theirCommands.map(({ id }) => id));
  const sides = [
    ours.commands.filter(({ id }) => !theirIds.has(id)),
    theirCommands.filter(({ id }) => !ourIds.has(id)),
  ];
  // Once the command that began the second history is in both, the host has been told.
  const goesBack = sides.flat().some(({ type }) => type === 'restore' || type === 'open-file');
  return goesBack && sides.every(({ length }) => length > 0);
}

export function incomingFrom(ours: Known, file: EveningFile): Incoming {
  const all = recordsIn(file);
  requireSoundRecords(file, all);
  const pixels = new Map<unknown, string>(file.logos.map(({ id, png }) => [id, png]));
  const records = all
    .filter(({ id }) => !ours.recordIds.has(id))
    .map((record) =>
      pixels.has(logoNamedIn(record))
        ? { ...record, png: pixels.get(logoNamedIn(record)) }
        : record,
    );
  const guests = new Map([...file.guests, ...ours.guests].map((guest) => [guest.id, guest]));
  if ([...guests.values()].filter(isListed).length > MOST_GUESTS || guests.size > MOST_GUEST_ROWS)
    throw new Refused('over-the-limit', `That would make more than ${figure(MOST_GUESTS)} guests.`);
  return {
    evening: file.id,
    title: file.settings.title,
    table: tableNumberOf(file),
    records,
    twoHistories: hasTwoHistories(ours, file),
  };
}
