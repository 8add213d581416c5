// The panel of controls. It shows the player's state, which keys and the mouse change too.

import { byId, element, withData } from './elements.js';

/** @typedef {import('./player.js').Playground} Playground */
/** @typedef {import('./player.js').State} State */

const tree = element('tree', HTMLSelectElement);
const sliders = ['depth', 'zoom', 'dolly', 'x', 'y', 'turn'].map((id) => element(id, HTMLInputElement));
/** A good node to try first, in each demo. */
const firstChoices = ['chassis', 'pavilion'];

/** @param {number} level */
const indent = (level) => '\u00a0\u00a0'.repeat(Math.min(level, 12));

/** @param {string} textContent */
const listItem = (textContent) => Object.assign(document.createElement('li'), { textContent });

/** @param {HTMLInputElement} slider */
const valueOf = (slider) => ('doublings' in slider.dataset ? 2 ** slider.valueAsNumber : slider.valueAsNumber);

/**
 * @param {string} id
 * @param {number} value
 */
function showValue(id, value) {
  const slider = element(id, HTMLInputElement);
  slider.valueAsNumber = 'doublings' in slider.dataset ? Math.log2(value) : value;
  const text = slider.step ? value.toFixed(2) : String(value);
  slider.ariaValueText = text;
  if (slider.nextElementSibling) slider.nextElementSibling.textContent = text;
}

export class Controls {
  #playground;
  #scene = -1;
  #marked = false;

  /** @param {Playground} playground */
  constructor(playground) {
    this.#playground = playground;
    tree.addEventListener('change', () => this.#mark());
    for (const slider of sliders) slider.addEventListener('input', () => this.#slide(slider));
  }

  /** @param {State} state */
  show(state) {
    if (state.scene !== this.#scene) this.#showScene(state);
    showValue('zoom', state.zoom);
    showValue('dolly', state.dolly);
    if (this.#marked) showValue('depth', state.depth);
    for (const id of /** @type {const} */ (['fisheye', 'unitStep', 'rays'])) {
      element(id, HTMLInputElement).checked = state[id];
    }
    byId('pause').ariaPressed = String(state.paused);
    element('side', HTMLFieldSetElement).disabled = byId('to-first-person').hidden = state.firstPerson;
    element('first-person', HTMLFieldSetElement).disabled = byId('to-side').hidden = !state.firstPerson;
  }

  /** @param {State} state */
  #showScene(state) {
    this.#scene = state.scene;
    this.#marked = false;
    /** @type {{name: string, level: number}[]} */
    const nodes = JSON.parse(this.#playground.tree());
    tree.replaceChildren(...nodes.map(({ name, level }) => new Option(indent(level) + name, name)));
    tree.selectedIndex = Math.max(0, nodes.findIndex(({ name }) => firstChoices.includes(name)));
    tree.scrollTop = (tree.scrollHeight * tree.selectedIndex) / tree.length; // Its children then show below it.
    this.#showNode();

    byId('warnings').replaceChildren(...state.warnings.map(listItem));
    byId('next-level').hidden = state.demo !== '' || state.levels < 2;
    element('levels', HTMLSelectElement).value = state.file;
    for (const [button, level] of withData('demo')) button.ariaPressed = String(level === state.demo);
  }

  #showNode() {
    byId('marked-name').textContent = tree.value;
    showValue('depth', 1);
    for (const id of ['x', 'y', 'turn']) showValue(id, 0);
  }

  #mark() {
    this.#playground.mark(tree.selectedIndex);
    this.#marked = true;
    this.#showNode();
  }

  /** @param {HTMLInputElement} slider */
  #slide(slider) {
    const value = valueOf(slider);
    if (!this.#marked && slider.id !== 'zoom' && slider.id !== 'dolly') this.#mark();
    this.#playground.set(slider.id, value);
    showValue(slider.id, value);
  }
}
