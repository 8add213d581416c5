// The script of a game's page.

import { launch } from './launch.js';

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const canvas = /** @type {HTMLCanvasElement} */ (byId('canvas'));
const progress = /** @type {HTMLProgressElement} */ (byId('progress'));

/** @param {string} message */
function stop(message) {
  byId('message').textContent = message;
  progress.hidden = true;
  byId('cover').hidden = byId('again').hidden = false;
  byId('again').focus();
}

byId('again').addEventListener('click', () => location.reload());

const files = { script: './game.js', code: 'game.wasm', assets: 'game.data', saves: document.body.dataset.game };
const program = await launch({ canvas, ...files }, {
  progress: (share) => (progress.value = share),
  end: () => stop('The game has ended.'),
  fail: stop,
  warn: (message) => (byId('warning').textContent = message),
});
if (program) {
  byId('cover').hidden = true;
  canvas.focus();
}
