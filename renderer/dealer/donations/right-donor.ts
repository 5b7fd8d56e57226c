/** A donation may really have been a guest's, a sponsor's, or nobody's in particular. */
export interface RightDonor {
  readonly guest: string | null;
  readonly sponsor?: string;
  readonly name: string;
}
