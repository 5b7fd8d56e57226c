import type { RankBy } from '../../../electron/contract/prizes/plan.ts';

export const LEADERS = {
  chips: 'Chip leaders',
  points: 'Best in the crowd',
  pointsHelp: 'These go by points, from backing boxes and voting.',
  noPoints: 'Nobody has scored yet. Vote for the best play, and be the first.',
  secret: 'There are no places to show just now. Watch the big screen.',
  you: 'You',
};

export const RANKED_BY: Record<RankBy, string> = {
  chips: 'These go by the chips that each guest has.',
  gain: 'These go by the chips that each guest has won at play.',
};
