// Starts a program on a page's canvas. The other half of this file is desktop.cpp.

/**
 * What a program tells its page.
 * @typedef {object} Listener
 * @property {(share: number) => void} progress How much has been downloaded, from 0 to 1.
 * @property {() => void} end The program has ended of its own accord.
 * @property {(message: string) => void} fail It cannot go on.
 * @property {(message: string) => void} warn
 */

/**
 * The parts of an Emscripten module that we use.
 * @typedef {object} Program
 * @property {(words: string[]) => number} callMain
 * @property {(thrown: unknown) => [type: string, message?: string]} getExceptionMessage
 * @property {Record<string, string>} ENV
 * @property {any} FS
 * @property {{ audioContext?: AudioContext }} [SDL2]
 */

/**
 * Fetches files together, and reports how far they have come.
 * @param {string[]} addresses
 * @param {Listener} listener
 * @returns {Promise<ArrayBuffer[]>}
 */
async function download(addresses, listener) {
  const responses = await Promise.all(addresses.map((address) => fetch(address)));
  const total = responses.reduce((sum, response) => sum + Number(response.headers.get('Content-Length')), 0);
  // A server that compresses gives the compressed length, which for WebAssembly is about a third.
  const expected = responses.some((response) => response.headers.has('Content-Encoding')) ? 3 * total : total;
  let received = 0;
  return Promise.all(responses.map((response) => {
    if (!response.ok || !response.body) throw new Error(`cannot fetch ${response.url}: status ${response.status}`);
    const counter = new TransformStream({
      transform(bytes, stream) {
        received += bytes.length;
        if (expected > 0) listener.progress(Math.min(1, received / expected));
        stream.enqueue(bytes);
      },
    });
    return new Response(response.body.pipeThrough(counter)).arrayBuffer();
  }));
}

/**
 * Fills a folder from the browser's storage, to which each change is then written back.
 * @param {Program} program
 * @param {string} folder It also names the database, so that games on one host keep apart.
 * @param {Listener} listener
 */
async function mountSaves({ FS }, folder, listener) {
  FS.mkdirTree(folder);
  FS.mount(FS.filesystems.IDBFS, { autoPersist: true }, folder);
  const failure = await new Promise((resolve) => FS.syncfs(true, resolve)).catch((error) => error);
  if (!failure) return;
  FS.unmount(folder);
  listener.warn('This browser allows the page no storage, so saves will last only until it is closed.');
}

/**
 * Makes up for what SDL does not expect of a canvas that shares its page.
 * @param {HTMLCanvasElement} canvas
 */
function adaptCanvas(canvas) {
  let touched = matchMedia('(pointer: coarse)').matches;
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('pointerdown', (event) => {
    touched = event.pointerType !== 'mouse';
    canvas.focus();
  });
  // A lock would send every tap of a finger to the canvas. A refusal is no error: the next click asks again.
  const lock = canvas.requestPointerLock?.bind(canvas);
  canvas.requestPointerLock = async () => (touched ? undefined : lock?.()?.catch(() => {}));

  /** @type {Set<string>} */
  const held = new Set();
  canvas.addEventListener('keydown', (event) => held.add(event.code));
  canvas.addEventListener('keyup', (event) => held.delete(event.code));
  canvas.addEventListener('blur', () => {
    for (const code of held) canvas.dispatchEvent(new KeyboardEvent('keyup', { code }));
  });

  new ResizeObserver(() => window.dispatchEvent(new UIEvent('resize'))).observe(canvas);
}

/**
 * A browser allows sound only after a key or a click. SDL asks at the first of each, but Escape does not count.
 * @param {Program} program
 */
function startSoundWhenAllowed(program) {
  const start = () => {
    if (program.SDL2?.audioContext?.state === 'suspended') program.SDL2.audioContext.resume();
  };
  for (const type of ['keydown', 'pointerdown', 'pointerup']) {
    window.addEventListener(type, start, { capture: true });
  }
}

/**
 * Keeps the program's last frame on a canvas.
 * @param {HTMLCanvasElement} canvas
 */
function screenOn(canvas) {
  const context = canvas.getContext('2d', { alpha: false });
  /** @type {(() => ImageData) | undefined} A function, since the program's memory moves when it grows. */
  let frame;
  const repaint = () => frame && context?.putImageData(frame(), 0, 0);
  const show = (/** @type {() => ImageData} */ next) => {
    frame = next;
    repaint();
  };
  return { show, repaint };
}

/**
 * Runs `main`, up to its call of Window::run.
 * @param {object} options
 * @param {string} options.script The address of the script that Emscripten made.
 * @param {HTMLCanvasElement} options.canvas Its id must be "canvas".
 * @param {string} options.code The address of the WebAssembly.
 * @param {string} [options.assets] The address of the packed assets.
 * @param {string} [options.saves] A name for the saves; without it there are none.
 * @param {Listener} listener
 * @returns {Promise<Program | null>} Null unless its frames have begun, with no error.
 */
export async function launch({ canvas, script, code, assets, saves }, listener) {
  let running = false;
  let failed = false;
  const { show, repaint } = screenOn(canvas);
  /** @type {Program | undefined} */
  let program;
  const stopDevices = () => {
    document.exitPointerLock?.();
    program?.SDL2?.audioContext?.close().catch(() => {});
  };
  const page = {
    show,
    begin: () => {
      running = true;
      // SDL clears the canvas at each resize, even to the same size. It has its listener by now, so this one follows.
      window.addEventListener('resize', repaint);
      canvas.addEventListener('contextrestored', repaint);
    },
    end: () => {
      stopDevices();
      listener.end();
    },
    fail: (/** @type {string} */ message) => {
      stopDevices();
      listener.fail(message);
      failed = true;
    },
  };
  try {
    const files = download(assets ? [code, assets] : [code], listener);
    const [{ default: create }, [wasmBinary, packed]] = await Promise.all([import(script), files]);
    const folder = `/saves/${saves}`;
    const preRun = [(/** @type {Program} */ { ENV }) => saves && (ENV.DIORAMA_SAVES = folder)];
    const settings = { canvas, page, wasmBinary, preRun, getPreloadedPackage: () => packed };
    program = /** @type {Program} */ (await create(settings));
    if (saves) await mountSaves(program, folder, listener);
    adaptCanvas(canvas);
    startSoundWhenAllowed(program);
    window.addEventListener('error', (event) => {
      if (event.filename === new URL(script, import.meta.url).href || event.error instanceof WebAssembly.RuntimeError) {
        page.fail(event.message);
      }
    });
    await new Promise((resolve) => setTimeout(resolve, 20)); // Lets the page show that all has come.

    const status = program.callMain([]);
    if (status !== 0 && !failed) page.fail(`The program ended with status ${status}.`);
    if (!failed) page.end();
  } catch (thrown) {
    if (running) return failed ? null : program ?? null; // That was the trap by which Window::run leaves main.
    page.fail(thrown instanceof Error || !program ? String(thrown) : program.getExceptionMessage(thrown).join(': '));
  }
  return null;
}
