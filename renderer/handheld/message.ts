/** What the page says about a tap. Each tone has its own icon as well as its own colour. */
export interface Message {
  readonly tone: 'plain' | 'sending' | 'on' | 'trouble';
  readonly lead: string;
  readonly detail?: string;
}
