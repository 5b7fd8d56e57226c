export const MOST_DONATIONS = 10_000;

export const MOST_PACKAGES = 6;

export const MOST_NAMED_SPONSORS = 40;
