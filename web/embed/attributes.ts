import { IN_ELEMENT } from './protocol.ts';

/** The element's own attributes, and those of HTML and of frameworks. The frame judges all the others. */
const NOT_FOR_THE_FRAME =
  /^(src|sandbox|id|class|style|slot|part|lang|dir|role|tabindex|inert|translate|draggable|name)$|^(data-(?!hash$)|aria-|on|ng-|hx-|[vx]-)|[^a-z0-9-]/;

/** `hidden="15"` is the field of the spec, and these values are HTML's. */
export const HIDING = ['', 'hidden', 'until-found'];

/** The options and the fields of the spec that an element sets. */
export function settingsOf({ attributes }: Element): Record<string, string> {
  const settings = [...attributes].filter(
    ({ name, value }) => !NOT_FOR_THE_FRAME.test(name) && !(name === 'hidden' && HIDING.includes(value)),
  );
  return Object.fromEntries(settings.map(({ name, value }) => [name, value]));
}

/** Where the frame points. `src` is a site, a whole link, or the fragment of one on the script's own `site`. */
export function frameAddress(src: string, site: string | undefined): string {
  const isFragment = src === '' || src.startsWith('#');
  if (isFragment && !site) {
    throw new Error(
      '<prune-lab> cannot find its site. Set src to a link, or to the address of the folder that “prunelab site” wrote.',
    );
  }
  const base = isFragment ? site : document.baseURI;
  const url = URL.canParse(src, base) ? new URL(src, base) : undefined;
  if (!url || !/^(https?|file):$/.test(url.protocol)) {
    throw new Error('The src of <prune-lab> must be an http or https address.');
  }
  url.searchParams.set(...IN_ELEMENT);
  return url.href;
}

export function isInView(element: Element): boolean {
  const { top, bottom, left, right, width } = element.getBoundingClientRect();
  const isDrawn = width > 0 && element.checkVisibility?.() !== false;
  return isDrawn && bottom > 0 && right > 0 && top < innerHeight && left < innerWidth;
}
