// A stick that is put back may be given another drive letter, or another name such as "STICK 1".
import { access, readdir } from 'node:fs/promises';
import { setTimeout as after } from 'node:timers/promises';

const DRIVES = [...'DEFGHIJKLMNOPQRSTUVWXYZ'];
/** Each pattern captures the folder that holds the mount points, and then the path within the stick. */
const MOUNTS = [/^(\/Volumes|\/media)\/[^/]+(\/.+)$/, /^((?:\/run)?\/media\/[^/]+)\/[^/]+(\/.+)$/];

/** A stick that has hung never answers, so the `fallback` answers for it after a while. */
export const unlessHung = <Value>(
  work: Promise<Value>,
  fallback: Value,
  ms = 5000,
): Promise<Value> => Promise.race([work, after(ms, fallback, { ref: false })]);

export const isThere = (path: string): Promise<boolean> =>
  access(path).then(
    () => true,
    () => false,
  );

async function pathsOnOtherVolumes(path: string): Promise<string[]> {
  if (process.platform === 'win32')
    return /^[a-z]:\\/i.test(path) ? DRIVES.map((letter) => letter + path.slice(1)) : [];
  const paths: string[] = [];
  for (const pattern of MOUNTS) {
    const [, mounts, within] = pattern.exec(path) ?? [];
    const volumes = mounts ? await readdir(mounts).catch(() => []) : [];
    paths.push(...volumes.map((volume) => `${mounts}/${volume}${within}`));
  }
  return paths;
}

export async function findRemounted(path: string): Promise<string | undefined> {
  // Paths are tried in turn, or silent network drives would take every thread that Node has for files.
  for (const other of await pathsOnOtherVolumes(path)) if (await isThere(other)) return other;
  return undefined;
}
