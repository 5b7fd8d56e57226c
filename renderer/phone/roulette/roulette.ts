export { default as Play } from './RoulettePlay.vue';
export { writeChapters } from './rules-words.ts';
