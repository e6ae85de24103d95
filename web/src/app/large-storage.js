// Records that are too large for local storage, where they would leave no room for code.

const STORE = "records";
const VERSION = 1;

/** @type {(mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest) => Promise<any>} */
async function transact(mode, ask) {
  const opening = indexedDB.open("byeol", VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
  const transaction = opening.result.transaction(STORE, mode);
  const request = ask(transaction.objectStore(STORE));
  opening.result.close();
  await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
  return request.result;
}

/** Undefined if there is none, or if the browser refuses. @type {(key: string) => Promise<any>} */
export const readLarge = (key) => transact("readonly", (store) => store.get(key)).catch(() => undefined);

/** Gives whether it was kept. @type {(key: string, record: object) => Promise<boolean>} */
export const writeLarge = (key, record) =>
  transact("readwrite", (store) => store.put(record, key)).then(Boolean, () => false);

/** @type {(key: string) => Promise<void>} */
export const removeLarge = (key) => transact("readwrite", (store) => store.delete(key)).catch(() => {});
