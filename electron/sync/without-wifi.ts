import type { EveningFile } from '../evening/evening-file.ts';

/** An evening's file is passed around and kept, so the venue's Wi-Fi stays out of it. */
export const withoutWifi = (file: EveningFile): EveningFile => ({
  ...file,
  records: file.records.map((each) => (each.kind === 'phones' ? { ...each, wifi: null } : each)),
  commands: file.commands.map((each) =>
    each.command.phones ? { ...each, command: { ...each.command, phones: {} } } : each,
  ),
});
