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

for (const game of ['platformer', 'maze', 'hop']) {
  test(`${game} rests, moves by its keys, and ends by Escape`, async (t) => {
    const screen = await start(t, game);
    await showsArt(screen);
    const resting = await eventually(async () => {
      const before = await screen.picture();
      await sleep(500);
      assert.ok((await screen.picture()).change(before) < 0.2);
      return before;
    });
    await screen.hold('ArrowRight');
    await changesFrom(screen, resting, 0.4);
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
  const files = onWeb ? ['game.data', 'game.js', 'game.wasm', 'index.html', 'launch.js', 'page.js'] : ['art', program];
  assert.deepEqual(fs.readdirSync(inner).sort(), ['THIRD-PARTY-LICENSES.txt', ...files]);

  const licences = fs.readFileSync(path.join(inner, 'THIRD-PARTY-LICENSES.txt'), 'utf8');
  const runtime = { linux: [], windows: ['mingw-w64', 'winpthreads'], web: ['Emscripten authors', 'Rich Felker'] };
  for (const words of ['Independent JPEG Group', 'Sam Lantinga', 'Apache License', 'Victor Zverovich', 'Eric Biggers',
    'Arseny Kapoulkine', 'Milo Yip', 'Meta Platforms', 'Eric S. Raymond', 'Philip Hazel', 'Unicode, Inc', 'Mark Adler',
    'fast_float authors', 'Randy', ...runtime[platform]]) {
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
