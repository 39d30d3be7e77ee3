/** Plain data is what comes back from JSON as it went in. A Map would come back as `{}`, and Infinity as null. */

/** The first place where a value would not survive JSON, or holds a number that is not allowed. */
export function notPlain(value: unknown, allowed: (number: number) => boolean, path = ""): string | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean") return undefined;
  if (typeof value === "number") return allowed(value) ? undefined : `${path || "it"} is ${value}`;
  if (typeof value !== "object") return `${path || "it"} is ${value === undefined ? value : `a ${typeof value}`}`;
  const isList = Array.isArray(value);
  if (!isList && value.constructor && value.constructor !== Object) {
    return `${path || "it"} is a ${value.constructor.name}`;
  }
  for (const [key, item] of isList ? value.entries() : Object.entries(value)) {
    const fault = item === undefined && !isList ? undefined : notPlain(item, allowed, `${path}.${key}`);
    if (fault) return fault;
  }
  return undefined;
}
