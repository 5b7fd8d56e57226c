import type { PhonesPage } from './views.ts';

/** What is likeliest to be in a phone's way, and what to do about it. */
export const REACH_WORDS: Record<Exclude<PhonesPage['reach'], 'reached'>, string> = {
  untried:
    'No phone has got through. Most often the Wi-Fi keeps its devices apart, as a venue’s does: use your own router. Or this laptop’s firewall is in the way, or the phone is on mobile data.',
  'page-only':
    'A phone fetched the page but could not stay connected. Switch off its VPN or data saver.',
  'no-network': 'This laptop is on no network. Join the router’s Wi-Fi.',
  'this-laptop-only':
    'No phone can get through while Network is set to this laptop only. Choose the room’s Wi-Fi there.',
  'virtual-adapter':
    'That address is a VPN’s or a virtual adapter’s. Choose the room’s Wi-Fi under Network.',
};
