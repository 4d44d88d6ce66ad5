// Numbers, times and names as text.

/** Ticks as time in the game: `1:23.45`, or `2:00:00` from an hour on. */
export function clock(ticks: number): string {
  const two = (number: number) => String(Math.floor(number)).padStart(2, "0");
  const seconds = Math.floor(ticks / 20);
  return seconds < 3600
    ? `${Math.floor(seconds / 60)}:${two(seconds % 60)}.${two((ticks % 20) * 5)}`
    : `${Math.floor(seconds / 3600)}:${two((seconds / 60) % 60)}:${two(seconds % 60)}`;
}

/** A number to so many significant digits, but never with its whole part rounded. */
export function brief(number: number | null | undefined, digits = 4): string {
  if (number === null || number === undefined) return "–";
  return String(Math.abs(number) >= 10 ** digits ? Math.round(number) : Number(number.toPrecision(digits)));
}

export function percent(share: number): string {
  return `${brief(share * 100, 3)}%`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}
