import { advice, good, SEND_THE_REPORT, type Line } from '../line.ts';
import type { Size } from '../machine.ts';

const SMALLEST = { dealer: { width: 960, height: 520 }, projector: { width: 1024, height: 720 } };

const sizeWords = ({ width, height }: Size): string => `${width}\u00a0×\u00a0${height}`;
const isUnder = (size: Size, least: Size): boolean =>
  size.width < least.width || size.height < least.height;

export const displays: Line = {
  name: 'Displays',
  doing: 'Looking at the displays.',
  cure: SEND_THE_REPORT,
  async check({ machine }) {
    const { state, dealer, others, filled } = machine.displays();
    if (others === 0)
      return advice(
        'There is only one display. Plug in the projector, and set the displays to Extend, not Mirror.',
      );
    if (!filled)
      return advice(
        state === 'projector'
          ? 'The projector’s window does not fill its display. Drag it there, and press F11 in it.'
          : 'The second display is not showing the table. Choose it under Projector.',
      );
    if (isUnder(filled, SMALLEST.projector))
      return advice(
        `The projector is only ${sizeWords(filled)}. Raise its resolution, or lower its scaling, to ${sizeWords(SMALLEST.projector)} or more.`,
      );
    if (isUnder(dealer, SMALLEST.dealer))
      return advice(
        `This screen has only ${sizeWords(dealer)} for the table. Lower its scaling in the system’s display settings.`,
      );
    return good(`The projector has a display of its own, at ${sizeWords(filled)}.`);
  },
};
