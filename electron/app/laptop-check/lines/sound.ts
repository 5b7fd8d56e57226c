import { advice, good, SEND_THE_REPORT, type Line } from '../line.ts';

const FINDINGS = {
  played: good(
    'A fanfare was played. If you did not hear it, turn the laptop up, or choose another output in its sound settings.',
  ),
  muted: advice('The sound is muted. If you want it, switch it on under Projector.'),
  'no-output': advice(
    'This laptop has nothing to play through. Plug in speakers, or choose an output in its sound settings.',
  ),
  stalled: advice('The output would not play. Choose another in the laptop’s sound settings.'),
};

export const sound: Line = {
  name: 'Sound',
  doing: 'Listen for a fanfare.',
  cure: `Restart Seven Boxes, and check again. ${SEND_THE_REPORT}`,
  check: async ({ machine }) => FINDINGS[await machine.playSound()],
};
