import { Refused } from '../../../electron/contract/refusal.ts';

export async function readBytes(file: File, megabytes: number): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > megabytes * 2 ** 20) {
    throw new Refused('over-the-limit', `${file.name} is over the limit of ${megabytes} MB.`);
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refused(
      'not-found',
      `${file.name} could not be read. Is it a folder, or has it been moved?`,
    );
  });
  return new Uint8Array(buffer);
}
