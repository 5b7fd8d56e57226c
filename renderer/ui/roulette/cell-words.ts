import { kindOf, type Place } from '../../../electron/contract/roulette/rules.ts';
import { placeWords } from '../../../electron/contract/roulette/words.ts';

/** What is printed on the felt in a place's cell. */
export const cellWords = (place: Place): string =>
  kindOf(place) === 'column' ? '2:1' : placeWords(place);
