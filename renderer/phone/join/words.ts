// Play shows these words until the laptop has answered.
import { m } from '../../ui/messages.ts';

export const JOIN = {
  get finding(): string {
    return m.phone_join_finding();
  },
  get findingHelp(): string {
    return m.phone_join_finding_help();
  },
  get findingYou(): string {
    return m.phone_join_finding_you();
  },
};
