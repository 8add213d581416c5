// Plays each game from its zip, on the platform that scripts/check-ship names.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve, Tab } from './browser.mjs';
import { commandFor, Desktop, playersDisk } from './desktop.mjs';
import { changesFrom, eventually, platform, shows, showsArt, unpack } from './support.mjs';

const onWeb = platform === 'web';
const programOf = (folder, game) => path.join(folder, game, platform === 'windows' ? `${game}.exe` : game);

async function start(t, game, folder = unpack(game, playersDisk)) {
  return onWeb ? Tab.open(t, (await serve(t, folder)).address) : Desktop.open(t, commandFor(programOf(folder, game)));
}

/** The probe's tones, with no gap: in a pure one, each sample follows from its neighbours. */
function assertTones(channels, rate) {
  [200, 400].forEach((hertz, side) => {
    const wave = channels[side];
    const factor = 2 * Math.cos(2 * Math.PI * hertz / rate);
    const jump = Math.max(...wave.slice(2).map((sample, i) => Math.abs(sample + wave[i] - factor * wave[i + 1])));
    const crossings = wave.slice(1).filter((sample, i) => sample >= 0 && wave[i] < 0).length;
    assert.ok(Math.abs(Math.max(...wave) - 0.5) < 0.05, `a peak of ${Math.max(...wave)}`);
    assert.ok(Math.abs(crossings - hertz * wave.length / rate) < 2, `${crossings} waves in ${wave.length} samples`);
    assert.ok(jump < 0.03, `a jump of ${jump}`);
  });
}

for (const game of ['platformer', 'maze', 'hop', 'tower']) {
  test(`${game} rests, moves by its keys, and ends by Escape`, async (t) => {
    const screen = await start(t, game);
    await showsArt(screen);
    const flicker = 8; // Of torches.
    const resting = await eventually(async () => {
      const before = await screen.picture();
      await sleep(500);
      assert.ok((await screen.picture()).change(before, flicker) < 0.2);
      return before;
    });
    await screen.hold('ArrowRight');
    await changesFrom(screen, resting, 0.4, flicker);
    await screen.release('ArrowRight');
    await screen.press('Escape');
    assert.equal(await screen.ended(), 'The game has ended.');
  });
}

test('a game finds an asset with any name, and its saves outlast it', async (t) => {
  const screen = await start(t, 'probe');
  await shows(screen, 0.1, 0.9, '#00c800');
  await shows(screen, 0.9, 0.9, '#0000c8');
  for (const colour of ['#3200c8', '#6400c8']) {
    await screen.press('s');
    await shows(screen, 0.9, 0.9, colour);
  }
  await screen.press('Escape');
  await screen.ended();
  await screen.restart();
  await shows(screen, 0.9, 0.9, '#6400c8');
});

test('an exception in a frame is shown as text', async (t) => {
  const screen = await start(t, 'probe');
  await shows(screen, 0.1, 0.9, '#00c800');
  await screen.press('x');
  assert.equal(await screen.ended(), '<i>it broke</i>');
});

test('a missing file is named', async (t) => {
  const folder = unpack('probe', playersDisk);
  fs.rmSync(path.join(folder, onWeb ? 'game.data' : 'probe/art'), { recursive: true });
  assert.match(await (await start(t, 'probe', folder)).ended(), onWeb ? /game\.data: status 404/ : /forêt @ 森\.xpm/);
});

test('a zip holds the game, its assets and the licences', () => {
  const folder = unpack('maze');
  const [inner, program] = onWeb ? [folder] : [path.join(folder, 'maze'), path.basename(programOf(folder, 'maze'))];
  const page = ['game.data', 'game.js', 'game.wasm', 'index.html', 'launch.js', 'page.js'];
  const files = onWeb ? page : ['art', 'level.tmx', program, 'sounds'];
  assert.deepEqual(fs.readdirSync(inner).sort(), ['THIRD-PARTY-LICENSES.txt', ...files]);

  const licences = fs.readFileSync(path.join(inner, 'THIRD-PARTY-LICENSES.txt'), 'utf8');
  const runtime = { linux: [], windows: ['mingw-w64', 'winpthreads'], web: ['Emscripten authors', 'Rich Felker'] };
  for (const words of ['Independent JPEG Group', 'Sam Lantinga', 'Apache License', 'Victor Zverovich', 'Eric Biggers',
    'Arseny Kapoulkine', 'Milo Yip', 'Meta Platforms', 'Eric S. Raymond', 'Philip Hazel', 'Unicode, Inc', 'Mark Adler',
    'fast_float authors', 'Randy', 'FreeType Project', 'Xiph', 'David Reid', ...runtime[platform]]) {
    assert.ok(licences.includes(words), words);
  }
});

if (platform === 'windows') {
  test('a game opens no console, and needs only the DLLs of Windows', () => {
    const headers = execFileSync('x86_64-w64-mingw32-objdump', ['-p', programOf(unpack('maze'), 'maze')],
      { maxBuffer: 2 ** 28 }).toString();
    assert.match(headers, /Subsystem.*Windows GUI/);
    const system = /^((advapi|gdi|imm|kernel|ole|oleaut|shell|user)32|msvcrt|setupapi|version|winmm)\.dll$/i;
    const imports = [...headers.matchAll(/DLL Name: (.*)/g)].map(([, name]) => name);
    assert.ok(imports.length > 0);
    assert.deepEqual(imports.filter((name) => !system.test(name)), []);
  });
}

if (onWeb) {
  test('a loop of its own is refused, and does not freeze the page', async (t) => {
    const tab = await start(t, 'probe');
    await shows(tab, 0.1, 0.9, '#00c800');
    assert.equal(await tab.page.textContent('h1'), '<b>Probe</b> & co');
    await tab.press('l');
    assert.match(await tab.ended(), /Window::run/);
  });

  const gestures = { key: (page) => page.keyboard.press('a'), click: (page) => page.mouse.click(9, 9) };
  for (const [gesture, make] of Object.entries(gestures)) {
    test(`sound starts at the first ${gesture}`, async (t) => {
      // The page reports through its console, since the browser takes any script that a test runs for a click.
      const heard = [[], []];
      let rate;
      const tab = await Tab.open(t, (await serve(t, unpack('probe'))).address, {}, (page) => {
        page.on('console', (message) => {
          const report = message.type() === 'debug' ? JSON.parse(message.text()) : {};
          rate ??= report.rate;
          report.channels?.forEach((samples, side) => heard[side].push(...samples));
        });
        return page.addInitScript(() => {
          const create = AudioContext.prototype.createScriptProcessor;
          AudioContext.prototype.createScriptProcessor = function (...settings) {
            const node = create.apply(this, settings);
            const report = ({ outputBuffer }) =>
              console.debug(JSON.stringify({ channels: [0, 1].map((side) => [...outputBuffer.getChannelData(side)]) }));
            queueMicrotask(() => node.addEventListener('audioprocess', report)); // After the game's own listener.
            console.debug(JSON.stringify({ rate: this.sampleRate }));
            return node;
          };
        });
      });
      await eventually(() => assert.ok(rate));
      await tab.press('Shift'); // This does not count, but SDL would take it for its one chance.
      await sleep(1000);
      assert.equal(heard[0].length, 0);
      await make(tab.page);
      await eventually(() => {
        assert.ok(heard[0].length > rate);
        assertTones(heard.map((wave) => wave.slice(-rate / 2)), rate);
      });
    });
  }

  test('where a page is allowed no storage, a game plays and warns', async (t) => {
    const tab = await Tab.open(t, (await serve(t, unpack('probe'))).address, {}, (page) => page.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException('denied', 'SecurityError');
      };
    }));
    await shows(tab, 0.1, 0.5, '#00c800');
    await tab.press('s');
    await shows(tab, 0.9, 0.5, '#3200c8');
    assert.match(await tab.page.textContent('#warning'), /no storage/);
  });
} else {
  test('a game streams Vorbis and MP3 to the device', async (t) => {
    const folder = unpack('probe', playersDisk);
    const file = path.join(playersDisk, 'test.raw'); // On Windows, SDL reads only ASCII from a variable.
    const variables = { SDL_AUDIODRIVER: 'disk', SDL_DISKAUDIOFILE: commandFor(file).at(-1) };
    await Desktop.open(t, commandFor(programOf(folder, 'probe')), variables);
    await eventually(() => {
      const bytes = fs.readFileSync(file);
      const sample = (frame, side) => bytes.readFloatLE(8 * (Math.floor(bytes.length / 8) - 24000 + frame) + 4 * side);
      assertTones([0, 1].map((side) => Array.from({ length: 24000 }, (_, frame) => sample(frame, side))), 48000);
    });
  });

  test('the command plays a level, and reloads it when it is saved', async (t) => {
    const folder = unpack('diorama', playersDisk);
    const level = path.join(folder, 'уровень.json');
    const save = (colour) => {
      fs.writeFileSync(`${level}.new`, JSON.stringify({ diorama: 1, background: colour }));
      fs.renameSync(`${level}.new`, level);
    };
    save('#102030');
    const words = ['play', commandFor(level).at(-1), '--size=320x200'];
    const desktop = await Desktop.open(t, [...commandFor(programOf(folder, 'diorama')), ...words]);
    await shows(desktop, 0.5, 0.3, '#102030');
    save('#405060');
    await shows(desktop, 0.5, 0.3, '#405060');
    desktop.press('Escape');
    assert.equal(await desktop.ended(), 'The game has ended.');
  });
}
