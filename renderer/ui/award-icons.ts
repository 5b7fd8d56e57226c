import { Coins, Smartphone, Spade, TrendingUp } from '@lucide/vue';
import type { Component } from 'vue';
import type { AwardKind } from '../../electron/contract/prizes/views.ts';

export const AWARD_ICONS: Record<AwardKind, Component> = {
  blackjacks: Spade,
  'biggest-win': Coins,
  comeback: TrendingUp,
  crowd: Smartphone,
};
