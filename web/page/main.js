// Starts the player, and chooses what the stage shows: a demo, the visitor's level or a game.

import { Controls } from './controls.js';
import { byId, canvas, element, gameFrame, withData } from './elements.js';
import { connectFiles, copyIn, downloadScreenshots } from './files.js';
import { connectKeys, tap } from './keys.js';
import { launch } from './launch.js';

/** @typedef {import('./player.js').Playground} Playground */
/** @typedef {import('./player.js').PlayerProgram} PlayerProgram */
/** @typedef {import('./player.js').State} State */

/** @type {Record<string, string>} */
const howToPlay = {
  platformer: 'Find the way home. The arrows run, Space jumps, Down drops through a plank, and E turns a page.',
  maze: 'Find two keys, banish the ghosts and take the crystal. The arrows walk, Space casts, and E opens doors. '
    + 'Escape frees the mouse.',
};

/** @param {string} message Empty for none. */
function showError(message) {
  byId('error').textContent = message;
  byId('problem').hidden = message === '';
}

/**
 * Puts a game in the player's place, or with no name takes it away.
 * @param {string} game
 */
function showGame(game) {
  const playing = game !== '';
  gameFrame.contentWindow?.location.replace(playing ? `games/${game}/index.html` : 'about:blank');
  gameFrame.hidden = byId('how-to-play').hidden = !playing;
  canvas.hidden = byId('controls').hidden = playing;
  byId('how-to-play').textContent = howToPlay[game] ?? '';
  document.body.classList.toggle('playing', playing);
  for (const [button, name] of withData('game')) button.ariaPressed = String(name === game);
  if (!playing) return;
  for (const [button] of withData('demo')) button.ariaPressed = 'false';
  showError('');
  gameFrame.focus();
}

/** @param {string} error What came of opening something in the player. */
function showOutcome(error) {
  showError(error);
  if (error) return;
  showGame('');
  canvas.focus();
}

/**
 * @param {Playground} playground
 * @param {any} FS
 */
function connectChoices(playground, FS) {
  const levels = element('levels', HTMLSelectElement);
  for (const [button, level] of withData('demo')) {
    button.addEventListener('click', () => showOutcome(playground.openDemo(level)));
  }
  for (const [button, game] of withData('game')) button.addEventListener('click', () => showGame(game));
  levels.addEventListener('change', () => {
    showOutcome(playground.openFile(levels.value));
    levels.focus();
  });
  connectFiles(async (files) => {
    try {
      showOutcome(playground.openFolder(await copyIn(FS, await files)));
      const names = /** @type {string[]} */ (JSON.parse(playground.files()));
      levels.replaceChildren(...names.map((name) => new Option(name, name)));
      levels.selectedIndex = -1;
      byId('choice').hidden = names.length === 0;
    } catch (error) {
      showError(`Cannot open those files: ${error instanceof Error ? error.message : 'there is not enough memory'}`);
    }
  });
}

/** @param {() => State} readState */
function connectEscape(readState) {
  // A browser keeps the Escape that frees the mouse to itself.
  document.addEventListener('pointerlockchange', () => {
    if (!document.pointerLockElement && readState().looking) tap('Escape');
  });
  // Tab is one of the player's keys, so this is the keyboard's way out.
  canvas.addEventListener('keyup', (event) => event.code === 'Escape' && event.isTrusted && byId('fold').focus());
}

byId('dismiss').addEventListener('click', () => showError(''));
byId('fold').addEventListener('click', () => {
  byId('panel').hidden = !byId('panel').hidden;
  byId('fold').ariaExpanded = String(!byId('panel').hidden);
});

const program = await launch({ canvas, script: './player.js', code: 'player.wasm' }, {
  progress: (share) => (element('progress', HTMLProgressElement).value = share),
  end: () => showError('The player has ended.'),
  fail: (message) => showError(`${message}. Reload the page to start again.`),
  warn: showError,
});
byId('loading').hidden = true;

if (program) {
  const playground = /** @type {PlayerProgram} */ (program).playground();
  const readState = () => /** @type {State} */ (JSON.parse(playground.state()));
  const controls = new Controls(playground);
  connectChoices(playground, program.FS);
  connectKeys();
  connectEscape(readState);
  byId('panel').inert = false;
  canvas.focus();

  let shown = '';
  const follow = () => {
    const state = playground.state();
    if (state !== shown) controls.show(JSON.parse((shown = state)));
    downloadScreenshots(program.FS);
    requestAnimationFrame(follow);
  };
  follow();
}
