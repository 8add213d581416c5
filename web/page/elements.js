/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} called ${id}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => element(id, HTMLElement);

/**
 * The elements that have an attribute data-NAME, each with its value.
 * @param {string} name
 * @returns {[HTMLElement, string][]}
 */
export function withData(name) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`[data-${name}]`));
  return [...all].map((one) => [one, one.dataset[name] ?? '']);
}

export const canvas = element('canvas', HTMLCanvasElement);
export const gameFrame = element('game', HTMLIFrameElement);
