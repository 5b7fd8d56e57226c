export interface RightDonor {
  readonly guest: string | null;
  readonly sponsor?: string;
  readonly name: string;
}
