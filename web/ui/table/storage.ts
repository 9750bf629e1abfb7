// The last table stays in this browser, so that a reload finds it. Where storage is denied or full, it does not.

import type { Files } from './worker.ts';

const STORE = 'files';
const KEY = 'last';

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

/** Says whether the files were stored. */
export const remember = async (files: Files) =>
  (await inStore('readwrite', (store) => store.put(files, KEY))) !== undefined;

export const recall = () => inStore<Files | undefined>('readonly', (store) => store.get(KEY));

export const forget = () => inStore('readwrite', (store) => store.clear());
