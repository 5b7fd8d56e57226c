import type { InjectionKey } from 'vue';

/** A page outside the app's windows provides this, to say where a logo's pixels are. */
export const LOGO_SOURCE: InjectionKey<(logo: string) => string | undefined> = Symbol();
