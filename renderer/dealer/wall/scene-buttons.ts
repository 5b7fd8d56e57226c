import { BookOpen, Coffee, EyeOff, Sparkles, Spade, Trophy } from '@lucide/vue';
import type { Component } from 'vue';
import type { Scene } from '../../../electron/contract/show.ts';

export const SCENE_BUTTONS: readonly { scene: Scene; words: string; icon: Component }[] = [
  { scene: 'welcome', words: 'Welcome', icon: Sparkles },
  { scene: 'table', words: 'Table', icon: Spade },
  { scene: 'leaderboard', words: 'Leaderboard', icon: Trophy },
  { scene: 'how-to-play', words: 'How to play', icon: BookOpen },
  { scene: 'break', words: 'Break', icon: Coffee },
  { scene: 'blank', words: 'Blank', icon: EyeOff },
];
