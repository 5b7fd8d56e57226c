import { counted, figure } from '../../../electron/contract/figures.ts';

export const FRAME = {
  product: 'Seven Boxes',
  guests: 'Guests',
  requests: (waiting: number): string => (waiting > 0 ? `Requests (${waiting})` : 'Requests'),
  cashBox: 'Cash box',
  guestsHere: 'Guests here',
  ofTotal: (total: number): string => `of ${figure(total)} here`,
  connecting: 'Finding the laptop…',
  goodnight: 'Goodnight',
  signingOff: 'The evening has been closed. Signing off…',
  signedOff: (hasCashBox: boolean): string =>
    `This phone has signed off. ${hasCashBox ? 'Hand your cash box to the host.' : 'Thank you for your help.'}`,
  keepsNothing:
    'This browser keeps nothing, so find guests by name. Scanning a card would make this phone that guest’s.',
};

export const chipsWords = (chips: number): string => counted(chips, 'chip');
