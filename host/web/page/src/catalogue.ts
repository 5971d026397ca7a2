// What the bundler tells the page and the service worker about the site.

export interface SiteFile {
  /** It holds a hash of the file, so two versions of the site never mix. */
  url: string;
  size: number;
  /** `start`: before the launcher. `soon`: in the background, for use offline. `on-demand`: when first needed. */
  fetched: "start" | "soon" | "on-demand";
}

export interface Catalogue {
  games: string[];
  /** By the path that `Assets` is asked for. */
  files: Record<string, SiteFile>;
}
