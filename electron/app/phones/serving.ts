import { isMain, type Evening } from '../../core/evening.ts';
import { staffAtWork } from '../../core/laptops/members.ts';

export const hasGuestsPhones = ({ crowd }: Evening): boolean => crowd.mode !== 'off';

/** Every table says how far its projector has got, so that no screen is ahead of one. */
export const hasScreens = (evening: Evening): boolean =>
  staffAtWork(evening).some(({ job }) => job === 'screen');

/** Nothing listens for phones until the host has switched guests' on, or has given somebody a job. */
export const servesPhones = (evening: Evening): boolean =>
  hasGuestsPhones(evening) ||
  hasScreens(evening) ||
  (isMain(evening) && staffAtWork(evening).length > 0);
