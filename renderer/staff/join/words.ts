import { INVITATION } from '../../../electron/contract/limits.ts';

export const JOIN = {
  heading: 'Staff and screens',
  askForCode: 'Type the code that the host is showing.',
  code: 'The host’s code',
  codeShape: 'ABCD-EFGH',
  codeIncomplete: `The code has ${INVITATION.letters} letters and figures.`,
  wrongCode: 'That code has been used, has run out or is mistyped. Ask the host for a new one.',
  next: 'Next',
  welcome: 'Welcome',
  askForName: 'Your name goes beside all that you record tonight.',
  name: 'Your first name',
  nameMissing: 'Type your first name.',
  start: 'Start work',
  keepJob: 'Keep my present job',
  noAnswer: 'The laptop did not answer. Stay on the Wi-Fi, and try again.',
  ended: 'This phone’s job has ended',
  endedAdvice: 'To work again, ask the host for a new code.',
  playAsGuest: 'Play as a guest',
};
