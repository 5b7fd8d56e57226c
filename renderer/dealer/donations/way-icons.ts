import { Banknote, CreditCard, Handshake, Landmark, Signature } from '@lucide/vue';
import type { Component } from 'vue';
import type { WayToPay } from '../../../electron/contract/donations/views.ts';

export const WAY_ICONS: Record<WayToPay, Component> = {
  cash: Banknote,
  card: CreditCard,
  transfer: Landmark,
  cheque: Signature,
  pledge: Handshake,
};
