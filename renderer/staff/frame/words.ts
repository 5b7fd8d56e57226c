import { figure } from '../../../electron/contract/figures.ts';

export const FRAME = {
  product: 'Seven Boxes',
  guests: 'Guests',
  guestsHere: 'Guests here',
  ofTotal: (total: number): string => `of ${figure(total)} here`,
  connecting: 'Finding the laptop…',
  goodnight: 'Goodnight',
  signingOff: 'The evening has been closed. Signing off…',
  signedOff: (hasCashBox: boolean): string =>
    `This phone has signed off. ${hasCashBox ? 'Hand your cash box to the host.' : 'Thank you for your help.'}`,
};
