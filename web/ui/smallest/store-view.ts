import { GIVEN_STORE, View } from '../components/view.ts';
import type { Store } from '../state/store.ts';

/** A drawer's part that keeps work of its own, and is drawn again whenever it is handed the store. */
export class StoreView extends View {
  static override properties = GIVEN_STORE;
  declare store: Store;
}
