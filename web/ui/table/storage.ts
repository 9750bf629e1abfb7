// The last few tables stay in this browser, so that a reload of any tab finds its own. Where storage is denied
// or full, they do not.

import type { Files } from './worker.ts';

const STORE = 'files';
const MOST_KEPT = 5;

const settled = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function inStore<T>(mode: IDBTransactionMode, act: (store: IDBObjectStore) => IDBRequest<T>) {
  try {
    const opening = indexedDB.open('prunelab-tables');
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const database = await settled(opening);
    const transaction = database.transaction(STORE, mode);
    const request = act(transaction.objectStore(STORE));
    database.close();
    return await new Promise<T | undefined>((resolve) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => resolve(undefined);
    });
  } catch {
    return undefined;
  }
}

/** Keys sort by time, so the oldest tables make way. */
export const remember = (files: Files) =>
  inStore('readwrite', (store) => {
    store.put(files, `table ${Date.now()}`);
    const keys = store.getAllKeys();
    keys.onsuccess = () => {
      for (const key of keys.result.slice(0, -MOST_KEPT)) store.delete(key);
    };
    return keys;
  });

/** The newest comes first. */
export const recall = async () =>
  (await inStore<Files[]>('readonly', (store) => store.getAll()))?.reverse() ?? [];

export const forget = () => inStore('readwrite', (store) => store.clear());
