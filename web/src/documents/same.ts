/** Whether two values would be the same as JSON, in whatever order their keys were set. */
export function same(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object') return false;
  const keys = Object.keys({ ...one, ...other });
  return keys.every((key) => same(Reflect.get(one, key), Reflect.get(other, key)));
}
