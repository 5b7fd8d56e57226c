import { speak } from './languages.ts';

await speak('en-GB');
