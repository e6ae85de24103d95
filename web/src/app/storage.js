// Records in the browser's storage. Each has a version, and docs/web.md describes them.

const VERSION = 1;

/** Undefined if there is none, and null for one that this release must leave alone. @type {(key: string) => any} */
export function readRecord(key) {
  let text;
  try {
    text = localStorage.getItem(`byeol:${key}`);
  } catch {
    return undefined;
  }
  try {
    const record = text === null ? undefined : JSON.parse(text);
    return record?.version > VERSION ? null : record?.version === VERSION ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Gives whether it was kept. @type {(key: string, record: object) => boolean} */
export function writeRecord(key, record) {
  if (readRecord(key) === null) return false;
  try {
    localStorage.setItem(`byeol:${key}`, JSON.stringify({ ...record, version: VERSION }));
    return true;
  } catch {
    return false;
  }
}

/** @type {(prefix: string) => string[]} */
export function recordKeys(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`byeol:${prefix}`));
    return keys.map((key) => key.slice("byeol:".length));
  } catch {
    return [];
  }
}

/** @param {string} key Of a record that is there. */
export const removeRecord = (key) => localStorage.removeItem(`byeol:${key}`);
