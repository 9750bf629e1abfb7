/** Canvas work beyond this waits for the next animation frame, so that input is never kept waiting. */
const BUDGET_MS = 10;

const darkScheme = matchMedia('(prefers-color-scheme: dark)');
const waiting = new Set<() => void>();
const tokens = new Map<string, string>();
const themeListeners = new Set<() => void>();
let scheduled = false;

function flush() {
  const deadline = performance.now() + BUDGET_MS;
  scheduled = false;
  for (const job of waiting) {
    if (performance.now() > deadline) return paint(job);
    waiting.delete(job);
    job();
  }
}

/** Runs `job` in a coming animation frame, once, however often it is asked for. */
export function paint(job: () => void): void {
  waiting.add(job);
  if (!scheduled) requestAnimationFrame(flush);
  scheduled = true;
}

/** A custom property of the style sheet, as a canvas cannot use `var()`. */
export function token(name: string): string {
  const value = tokens.get(name) || getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
  tokens.set(name, value);
  return value.trim();
}

function changeTheme() {
  tokens.clear();
  for (const listener of themeListeners) listener();
}

darkScheme.addEventListener('change', changeTheme);

export function setTheme(theme: 'auto' | 'light' | 'dark'): void {
  const { dataset } = document.documentElement;
  if (dataset.theme === theme) return;
  dataset.theme = theme;
  changeTheme();
}

/** Returns the function that stops listening. */
export function onThemeChange(listener: () => void): () => void {
  themeListeners.add(listener);
  return () => themeListeners.delete(listener);
}
