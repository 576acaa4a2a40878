/** Where the host in the page keeps its tables and finished games: texts, by key. */

import { type IDBPDatabase, openDB } from "idb";

/** The format of all that is stored. `host/simple_log.py` names the keys. */
const VERSION = 1;
const TEXTS = "texts";

/** As `browser/storage.py` expects it. */
export class Database {
  private constructor(private readonly database: IDBPDatabase) {}

  /** Undefined if the browser blocks storage. */
  static async open(): Promise<Database | undefined> {
    try {
      const database = await openDB("secret-hitler", VERSION, {
        upgrade: (made) => made.createObjectStore(TEXTS),
        blocking: () => database.close(),
      });
      return new Database(database);
    } catch {
      return undefined;
    }
  }

  async has(key: string): Promise<boolean> {
    return (await this.database.count(TEXTS, key).catch(() => 0)) > 0;
  }

  async read(first: string, last: string): Promise<string> {
    try {
      const { store } = this.database.transaction(TEXTS);
      const range = IDBKeyRange.bound(first, last);
      const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return JSON.stringify(Object.fromEntries(keys.map((key, at) => [key, texts[at]])));
    } catch {
      return "";
    }
  }

  async write(texts: string, fresh: string): Promise<"written" | "taken" | "failed"> {
    try {
      const { store, done } = this.database.transaction(TEXTS, "readwrite", { durability: "strict" });
      const writes = Object.entries(JSON.parse(texts)).map(([key, text]) =>
        key === fresh ? store.add(text, key) : store.put(text, key),
      );
      await Promise.all([...writes, done]);
      return "written";
    } catch (error) {
      return (error as Error | null)?.name === "ConstraintError" ? "taken" : "failed";
    }
  }
}
