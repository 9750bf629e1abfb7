import { type Envelope, encodeFragment } from '../../spec/link.ts';
import { Address } from '../state/address.ts';
import { site } from '../state/site.ts';

/**
 * An embed's address stays its author's. A browser may load a frame again from the address that it was left at,
 * and the reader's run would then pass for the author's.
 */
export class AuthorsAddress extends Address {
  /** A run to read in place of its own. */
  handed: Envelope | undefined;
  #link = site.url;

  override get link(): string {
    return this.#link;
  }

  override get isOwnEntry(): boolean {
    return false;
  }

  override read(): Envelope | undefined {
    return this.handed ?? super.read();
  }

  override push(run: Envelope): void {
    this.replace(run);
  }

  override replace(run: Envelope): void {
    this.#link = site.url + encodeFragment(run);
  }
}
