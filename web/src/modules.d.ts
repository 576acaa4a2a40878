declare module "*.css";

/** Made by build.mjs from the files in src/locales. */
declare module "virtual:locales" {
  export type Messages = Record<string, (values?: Record<string, string | number>) => string>;
  /** By language code. `name` is that file's "language.name", known without loading it. */
  export const locales: Record<string, { name: string; load: () => Promise<Messages> }>;
}
