// Keeps the program's files in IndexedDB, and tells the site's other tabs of each change.

import type { Trouble } from "../player.ts";

/** With no bytes, it has gone. */
export interface StoredFile {
  path: string;
  bytes: Uint8Array | undefined;
  modified: number;
}

const FILES = "files";
const OWN_SCRIPTS = "/data/scripts/";
const EDITED_LINKS = "/links/";
// Two sites in different folders of one server keep their players apart.
const NAME = `ludoteca ${location.pathname.replace(/[^/]*$/, "")}`;

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(request.error ?? new Error("the storage failed"));
    };
  });
}

function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES, { keyPath: "path" });
  return result(request);
}

function readAll(database: IDBDatabase): Promise<StoredFile[]> {
  return result(database.transaction(FILES).objectStore(FILES).getAll() as IDBRequest<StoredFile[]>);
}

/** All of them or none. */
function writeAll(database: IDBDatabase, files: StoredFile[]): Promise<void> {
  const transaction = database.transaction(FILES, "readwrite");
  for (const file of files) {
    if (file.bytes === undefined) {
      transaction.objectStore(FILES).delete(file.path);
    } else {
      transaction.objectStore(FILES).put(file);
    }
  }
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => {
      resolve();
    };
    transaction.onabort = () => {
      reject(transaction.error ?? new Error("the storage failed"));
    };
  });
}

export class Storage {
  private database: IDBDatabase | undefined;
  private readonly otherTabs = new BroadcastChannel(NAME);
  /** The latest state of each file that is not known to be stored. */
  private readonly unwritten = new Map<string, StoredFile>();
  private isFailing = false;

  constructor(private readonly onTrouble: (trouble: Trouble) => void) {}

  /** `take` is given every stored file, and later those that other tabs write. */
  async open(take: (file: StoredFile) => void): Promise<void> {
    this.otherTabs.onmessage = (event: MessageEvent<StoredFile[]>) => {
      for (const file of event.data) {
        take(file);
      }
    };
    try {
      const database = await openDatabase();
      for (const file of await readAll(database)) {
        take(file);
      }
      this.database = database;
    } catch {
      this.onTrouble("storage-forbidden");
    }
  }

  /** What could not be written before is tried again with these. */
  write(changes: StoredFile[]): void {
    if (changes.length === 0) {
      return;
    }
    this.otherTabs.postMessage(changes);
    for (const file of changes) {
      this.unwritten.set(file.path, file);
    }
    void this.flush();
  }

  private async flush(): Promise<void> {
    if (this.database === undefined) {
      return;
    }
    const files = [...this.unwritten.values()];
    try {
      await writeAll(this.database, files);
    } catch {
      if (!this.isFailing) {
        this.onTrouble("storage-full");
      }
      this.isFailing = true;
      // A browser may close the connection of a tab that it has put to sleep.
      this.database = await openDatabase().catch(() => this.database);
      return;
    }
    this.isFailing = false;
    for (const file of files.filter((file) => this.unwritten.get(file.path) === file)) {
      this.unwritten.delete(file.path);
    }
  }
}

/** Moves the player's edits to where no game reads them. */
export async function moveEditsAside(): Promise<void> {
  const database = await openDatabase();
  const changes: StoredFile[] = [];
  for (const file of await readAll(database)) {
    if (file.path.startsWith(OWN_SCRIPTS) || file.path.startsWith(EDITED_LINKS)) {
      changes.push({ ...file, path: `/aside/${String(Date.now())}${file.path}` }, { ...file, bytes: undefined });
    }
  }
  await writeAll(database, changes);
}
