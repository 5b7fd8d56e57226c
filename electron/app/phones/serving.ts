import { isMain, type Evening } from '../../core/evening.ts';
import { staffAtWork } from '../../core/laptops/members.ts';

export const hasGuestsPhones = ({ crowd }: Evening): boolean => crowd.mode !== 'off';

/** Nothing listens for phones until the host has switched guests' on, or has given somebody a job. */
export const servesPhones = (evening: Evening): boolean =>
  hasGuestsPhones(evening) || (isMain(evening) && staffAtWork(evening).length > 0);
