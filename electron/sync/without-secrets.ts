import type { EveningFile } from '../evening/evening-file.ts';

/** An evening's file is passed around and kept, so the venue's Wi-Fi and the staff's keys stay out of it. */
export const withoutSecrets = (file: EveningFile): EveningFile => ({
  ...file,
  records: file.records.map((each) => {
    if (each.kind === 'phones') return { ...each, wifi: null };
    return each.kind === 'edit' && each.field === 'staffKey' ? { ...each, value: null } : each;
  }),
  commands: file.commands.map((each) =>
    each.command.phones ? { ...each, command: { ...each.command, phones: {} } } : each,
  ),
});
