export interface Linked<T> {
  previous: T | null;
  next: T | null;
}

/** A list whose items carry their own links, so that removal takes constant time. */
export interface List<T> {
  first: T | null;
  last: T | null;
}

export function emptyList<T>(): List<T> {
  return { first: null, last: null };
}

export function append<T extends Linked<T>>(list: List<T>, item: T): void {
  const last = list.last;
  item.previous = last;
  if (last === null) list.first = item;
  else last.next = item;
  list.last = item;
}

export function unlink<T extends Linked<T>>(list: List<T>, item: T): void {
  const { previous, next } = item;
  if (previous === null) list.first = next;
  else previous.next = next;
  if (next === null) list.last = previous;
  else next.previous = previous;
  item.previous = null;
  item.next = null;
}
