const toTheMinute = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
const toTheSecond = new Intl.DateTimeFormat('en-GB', { timeStyle: 'medium' });
const day = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short' });

export const formatDateTime = (at: number): string => toTheMinute.format(at);

/** Today's times have no date, since nearly every dispute is about today. */
export const formatTime = (at: number): string =>
  new Date(at).toDateString() === new Date().toDateString()
    ? toTheSecond.format(at)
    : `${day.format(at)}, ${toTheSecond.format(at)}`;
