import { advice, good, SEND_THE_REPORT, type Line } from '../line.ts';

export const power: Line = {
  name: 'Power',
  doing: 'Looking at the power supply.',
  cure: SEND_THE_REPORT,
  check: async ({ machine }) =>
    machine.isOnBattery()
      ? advice('This laptop is on its battery, which slows it and may not last. Plug it in.')
      : good('This laptop is plugged in.'),
};
