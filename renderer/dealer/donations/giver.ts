import type { Standing } from '../../../electron/contract/views/standings.ts';

export type Giver = Pick<Standing, 'id' | 'number' | 'name'>;
