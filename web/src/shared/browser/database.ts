/** Where the host in the page keeps its tables and finished games: texts, by key. */

import { type IDBPDatabase, openDB } from "idb";

/** The format of all that is stored. `host/simple_log.py` names the keys. */
const VERSION = 1;
const TEXTS = "texts";

async function connect(): Promise<IDBPDatabase> {
  const database = await openDB("secret-hitler", VERSION, {
    upgrade: (made) => made.createObjectStore(TEXTS),
    blocking: () => database.close(),
  });
  return database;
}

/** As `browser/storage.py` expects it. */
export class Database {
  private constructor(private connection: IDBPDatabase) {}

  /** Undefined if the browser blocks storage. */
  static open(): Promise<Database | undefined> {
    return connect().then(
      (connection) => new Database(connection),
      () => undefined,
    );
  }

  has(key: string): Promise<boolean> {
    return this.use(async (database) => (await database.count(TEXTS, key)) > 0).catch(() => false);
  }

  read(first: string, last: string): Promise<string> {
    return this.use(async (database) => {
      const { store } = database.transaction(TEXTS);
      const range = IDBKeyRange.bound(first, last);
      const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return JSON.stringify(Object.fromEntries(keys.map((key, at) => [key, texts[at]])));
    }).catch(() => "");
  }

  write(texts: string, fresh: string): Promise<"written" | "taken" | "failed"> {
    return this.use(async (database) => {
      const { store, done } = database.transaction(TEXTS, "readwrite", { durability: "strict" });
      const writes = Object.entries(JSON.parse(texts)).map(([key, text]) =>
        key === fresh ? store.add(text, key) : store.put(text, key),
      );
      await Promise.all([...writes, done]);
      return "written" as const;
    }).catch((error) => (error?.name === "ConstraintError" ? "taken" : "failed"));
  }

  /** A browser may close the connection while the page is in the background. */
  private async use<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    try {
      return await work(this.connection);
    } catch (error) {
      if (!["InvalidStateError", "UnknownError"].includes((error as Error | null)?.name ?? "")) throw error;
      this.connection = await connect();
      return work(this.connection);
    }
  }
}
