// An evening's file on disk: JSON, gzipped, with a heading that says what it is.
import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import { instant } from '../contract/fields.ts';
import { EVENING_FILE_MEGABYTES } from '../contract/limits.ts';
import { Refused } from '../contract/refusal.ts';
import {
  asStored,
  eveningFileSchema,
  FILE_VERSION,
  type EveningFile,
} from '../evening/evening-file.ts';
import { logoSize } from '../features/show/logos.ts';
import { hangsTogether } from '../sync/cross-references.ts';
import { withoutSecrets } from '../sync/without-secrets.ts';

const FORMAT = 'Seven Boxes evening';
/** The usual level takes over twice as long, for a file that is little smaller. */
const GZIP_LEVEL = 2;
const MEGABYTE = 2 ** 20;
const { packed, unpacked } = EVENING_FILE_MEGABYTES;

const headingSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  savedAt: instant,
  evening: z.unknown(),
});

const fileRefusal = (why: string): Refused => new Refused('malformed', `That file ${why}.`);
const NOT_OURS = 'is not an evening saved by Seven Boxes';
const DAMAGED = 'is damaged, or has been altered. Save it again on the other laptop';

export function packEvening(evening: EveningFile, savedAt: number): Uint8Array {
  const tooLong = new Refused(
    'over-the-limit',
    'This evening is too long for a file. Carry a backup across instead.',
  );
  let text: Buffer;
  try {
    const heading = { format: FORMAT, version: FILE_VERSION, savedAt };
    text = Buffer.from(JSON.stringify({ ...heading, evening: asStored(withoutSecrets(evening)) }));
  } catch (error) {
    throw error instanceof RangeError ? tooLong : error;
  }
  const bytes = text.length <= unpacked * MEGABYTE && gzipSync(text, { level: GZIP_LEVEL });
  if (!bytes || bytes.length > packed * MEGABYTE) throw tooLong;
  return bytes;
}

function unzip(bytes: Uint8Array): unknown {
  if (bytes.length > packed * MEGABYTE) throw fileRefusal(`is over ${packed} MB`);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) throw fileRefusal(NOT_OURS);
  try {
    return JSON.parse(gunzipSync(bytes, { maxOutputLength: unpacked * MEGABYTE }).toString());
  } catch (error) {
    if (error instanceof RangeError) throw fileRefusal(`unpacks to more than ${unpacked} MB`);
    throw fileRefusal(error instanceof SyntaxError ? NOT_OURS : DAMAGED);
  }
}

export function unpackEvening(bytes: Uint8Array): { file: EveningFile; savedAt: number } {
  const heading = headingSchema.safeParse(unzip(bytes)).data;
  if (!heading) throw fileRefusal(NOT_OURS);
  if (heading.version > FILE_VERSION) {
    throw fileRefusal('was saved by a newer Seven Boxes. Install that version on this laptop');
  }
  const file = eveningFileSchema.safeParse(heading.evening).data;
  if (!file || !hangsTogether(file)) throw fileRefusal(DAMAGED);
  for (const { png } of file.logos) logoSize(Buffer.from(png, 'base64'));
  return { file, savedAt: heading.savedAt };
}
