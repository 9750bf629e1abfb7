import { isToy } from '../../data/catalog.ts';
import type { Drawer } from '../components/drawers.ts';

export default {
  id: 'learned',
  title: 'What it learned',
  order: 5,

  /** The map is the main thing to see of a 2-D set, so it opens by itself, though never over another drawer. */
  attach(store) {
    let wasToy = false;
    const follow = () => {
      const arrived = isToy(store.spec.data) && !wasToy && store.spec.task === 'train';
      wasToy = isToy(store.spec.data);
      if (!arrived || document.querySelector('.drawer-tabs [aria-expanded="true"]')) return;
      // Unlike openDrawer, this leaves the focus on the control in use, and scrolls no page around a frame.
      document.getElementById('tab-learned')?.click();
    };
    store.addEventListener('change', follow);
    follow();
  },

  load: () => import('./view.ts'),
} satisfies Drawer;
