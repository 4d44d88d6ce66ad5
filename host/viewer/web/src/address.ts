// What the page keeps after the `#` of its address, so that a reload or a link shows the same.

export function addressed(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

/** Keeps other keys, and adds nothing to the browser's history. */
export function setAddress(values: [key: string, value: string][]): void {
  const all = addressed();
  for (const [key, value] of values) all.set(key, value);
  const hash = `#${all}`;
  if (hash !== location.hash) history.replaceState(null, "", hash);
}
