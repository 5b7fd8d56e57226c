import type { AppStatus } from '../../../electron/contract/app-status.ts';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { counted } from '../../../electron/contract/figures.ts';
import type { ProjectorStatus } from '../../../electron/contract/projector-status.ts';
import type { Screen } from '../../../electron/contract/screens.ts';

export type Warnings = Partial<Record<Screen, string>>;

const PROJECTOR_WORDS: Partial<Record<ProjectorStatus['state'], string>> = {
  unplugged: 'Projector unplugged',
  closed: 'Projector closed',
};

/** Says in a few words what needs the host on each screen, with the gravest first. */
export function listWarnings(
  { link, linkLine, backups }: AppStatus,
  projector: ProjectorStatus,
  evening: EveningView | null,
): Warnings {
  const isLinked = !evening?.live || link === 'linked' || link === 'catching-up';
  const waiting = evening?.phones?.waiting;
  return {
    Laptops: isLinked ? undefined : (linkLine?.brief ?? 'Cut off'),
    Safety: backups.warning === null ? undefined : 'Check the backups',
    Projector: PROJECTOR_WORDS[projector.state],
    Phones: waiting ? counted(waiting, 'new name') : undefined,
  };
}
