// Buttons and fingers work the player, and the games, by pressing their keys.

import { canvas, gameFrame, withData } from './elements.js';

/**
 * @param {string} code
 * @param {boolean} down
 */
function send(code, down) {
  const target = gameFrame.hidden ? canvas : gameFrame.contentDocument?.getElementById('canvas');
  target?.dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', { code }));
}

/** @param {string} code */
export function tap(code) {
  send(code, true);
  send(code, false);
}

/** Two fingers that part or close turn the wheel, about the first of them. */
function zoomByPinching() {
  const pixelsForDoubling = 400;
  let lastSpread = 0;
  const follow = (/** @type {TouchEvent} */ { targetTouches: [a, b] }) => {
    const spread = a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
    if (spread > 0 && lastSpread > 0) {
      canvas.dispatchEvent(new WheelEvent('wheel', { deltaY: pixelsForDoubling * Math.log2(lastSpread / spread) }));
    }
    lastSpread = spread;
  };
  for (const type of /** @type {const} */ (['touchstart', 'touchmove', 'touchend'])) {
    canvas.addEventListener(type, follow, { passive: true });
  }
}

/** SDL would take every key, and the player has no use for these. */
function leaveShortcutsToTheBrowser() {
  window.addEventListener('keydown', (event) => {
    const modified = (event.ctrlKey || event.metaKey || event.altKey) && !/^(Control|Alt|Enter)/.test(event.code);
    if (event.target === canvas && (modified || event.code === 'F5')) event.stopPropagation();
  }, { capture: true });
}

export function connectKeys() {
  leaveShortcutsToTheBrowser();
  for (const [control, code] of withData('tap')) control.addEventListener('click', () => tap(code));
  for (const [button, code] of withData('hold')) {
    button.tabIndex = -1; // A keyboard has these keys already.
    button.addEventListener('pointerdown', (event) => {
      event.preventDefault(); // Or the canvas would lose the focus, and let go of its keys.
      send(code, true);
    });
    for (const type of ['pointerup', 'pointerleave', 'pointercancel']) {
      button.addEventListener(type, () => send(code, false));
    }
    button.addEventListener('contextmenu', (event) => event.preventDefault());
  }
  zoomByPinching();
}
