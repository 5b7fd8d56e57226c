import {
  BookOpen,
  Coffee,
  EyeOff,
  Grid3x3,
  HandHeart,
  Smartphone,
  Spade,
  Sparkles,
  Trophy,
} from '@lucide/vue';
import type { Component } from 'vue';
import { SCENE_NAMES, scenesFor, type Scene } from '../../../electron/contract/show/show.ts';
import { useClient } from '../client.ts';

const ICONS: Record<Scene, Component> = {
  welcome: Sparkles,
  table: Spade,
  leaderboard: Trophy,
  'how-to-play': BookOpen,
  strategy: Grid3x3,
  break: Coffee,
  blank: EyeOff,
  raised: HandHeart,
  phones: Smartphone,
};

export const listSceneButtons = (): { scene: Scene; words: string; icon: Component }[] =>
  scenesFor(useClient().switches).map((scene) => ({
    scene,
    words: SCENE_NAMES[scene],
    icon: ICONS[scene],
  }));
