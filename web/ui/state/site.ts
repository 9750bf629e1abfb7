/** Where the page stands. The single file has no site around it, so it puts its own in place before it starts. */
export interface Site {
  /** What links point to. It has no query and no fragment. */
  url: string;
  /** The options of an embed. */
  query: URLSearchParams;
  /** A file of the built-in data: its whole address, or its contents. */
  dataFile(name: string): string | Blob;
}

export const site: Site = {
  url: location.href.replace(/[?#].*/, ''),
  query: new URLSearchParams(location.search),
  dataFile: (name) => new URL(`data/${name}`, site.url).href,
};
