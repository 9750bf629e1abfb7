// A course page may hold many frames, so each takes memory and cores only while it is in use.

import { entryOf } from '../../data/catalog.ts';
import { createBrowserEngine } from '../../engine/browser.ts';
import type { Engine } from '../../engine/engine.ts';
import { carriedFor } from './carried.ts';
import { isFramed } from './parent.ts';
import type { Store } from './store.ts';

const IDLE_MS = 3000;

/** An engine that is made for its first job, and frees its workers whenever it has had none for a while. */
export function restingEngine(): Engine {
  let engine: Engine | undefined;
  let jobs = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const close = async () => engine?.close();

  function track<T>(begin: (engine: Engine) => T, endOf: (job: T) => Promise<unknown>): T {
    engine ??= createBrowserEngine();
    const job = begin(engine);
    clearTimeout(timer);
    jobs++;
    void Promise.allSettled([endOf(job)]).then(() => {
      if (--jobs === 0) timer = setTimeout(close, IDLE_MS);
    });
    return job;
  }

  const resting: Pick<Engine, keyof Engine> = {
    start: (...given) =>
      track(
        (awake) => awake.start(...given),
        (run) => run.result,
      ),
    fit: (...given) =>
      track(
        (awake) => awake.fit(...given),
        (job) => job,
      ),
    predict: (...given) =>
      track(
        (awake) => awake.predict(...given),
        (job) => job,
      ),
    warmUp() {},
    close,
  };
  return resting as Engine;
}

/**
 * Resolves once some of the frame is on the screen. A hidden tab works out no intersections, so there it goes
 * by `mayBeInView`.
 */
export function whenSeen(mayBeInView = innerWidth > 0 && innerHeight > 0): Promise<void> {
  return new Promise((resolve) => {
    if (document.hidden && mayBeInView) return resolve();
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document.documentElement);
  });
}

/**
 * Starts a light run that is waiting. A parent chooses the link and hears the result, so data that could only
 * come from the visitor's storage waits for a click, whether it is there or not.
 */
export function startUnasked(store: Store): void {
  const { spec, training, linkError } = store;
  const isPublic = entryOf(spec.data) || carriedFor(spec) || spec.data.startsWith(`${location.origin}/`);
  if (training.status === 'waiting' && !linkError && (isPublic || !isFramed)) store.runIfLight();
}
