export { writeChapters } from '../rules/words.ts';
export { default as Play } from './BlackjackPlay.vue';
