// The projector's set-up depends on the venue, so it is kept with the laptop and not with an evening.
import { z } from 'zod';
import { LOUDEST, WIDEST_MARGIN } from '../../contract/limits.ts';
import { SettingsFile } from '../../storage/settings-file.ts';

const screenSchema = z.object({
  id: z.number(),
  label: z.string(),
  internal: z.boolean(),
  width: z.number(),
  height: z.number(),
});

const setUpSchema = z.object({
  choice: z.union([z.enum(['auto', 'window']), screenSchema]).default('auto'),
  margin: z.int().min(0).max(WIDEST_MARGIN).default(0),
  volume: z.int().min(1).max(LOUDEST).default(7),
  muted: z.boolean().default(false),
});

export type SetUp = z.output<typeof setUpSchema>;

export const setUpFileIn = (folder: string): SettingsFile<SetUp> =>
  new SettingsFile(folder, 'projector.json', setUpSchema, setUpSchema.parse({}));
