import { hash } from '../../spec/hash.ts';
import { decodeLink, type Envelope } from '../../spec/link.ts';

/** The link to a reader's run, for as long as the tab lasts. Where storage is denied or full, nothing is kept. */
export class KeptRun {
  readonly #key: string;
  #written: string | undefined;

  /** An embed that was edited starts afresh, and so does the same one on another site. */
  constructor(attributes: object) {
    const host = location.ancestorOrigins?.[0] ?? document.referrer;
    this.#key = `prunelab-run ${hash(JSON.stringify([host, location.href, attributes]))}`;
  }

  read(): Envelope | undefined {
    try {
      const link = sessionStorage.getItem(this.#key);
      return link ? decodeLink(link) : undefined;
    } catch {
      return undefined;
    }
  }

  /** An empty link forgets the run. */
  write(link: string): void {
    if (link === this.#written) return;
    this.#written = link;
    try {
      if (link) sessionStorage.setItem(this.#key, link);
      else sessionStorage.removeItem(this.#key);
    } catch {
      // The run goes on without it.
    }
  }
}
