// What the page keeps after the `#` of its address, so that a reload or a link shows the same.

export function addressed(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

/** Adds nothing to the browser's history. */
export function setAddress(values: [key: string, value: string][]): void {
  const hash = `#${new URLSearchParams(values)}`;
  if (hash !== location.hash) history.replaceState(null, "", hash);
}
