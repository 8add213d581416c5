// The playground in Chromium, worked by real key, mouse, touch and file events.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { serve, Tab } from './browser.mjs';
import { changesFrom, eventually, newFolder, Picture, root, shows, showsArt, unpack } from './support.mjs';

const site = unpack('diorama');
const [black, red, green, blue] = ['#000000', '#ff0000', '#00ff00', '#0000ff'];

/** With the panel beside it, the canvas is 400 by 400. */
async function open(t, options = {}, prepare = undefined) {
  const server = await serve(t, site);
  const tab = await Tab.open(t, server.address, { viewport: { width: 730, height: 400 }, ...options }, prepare);
  if (!prepare) await tab.page.waitForSelector('#panel:not([inert])');
  return Object.assign(tab, server);
}

function writeFiles(files) {
  const folder = newFolder();
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

async function pick(tab, button, files) {
  const chooser = tab.page.waitForEvent('filechooser');
  await tab.page.click(button);
  await (await chooser).setFiles(files);
}

const pickFile = (tab, name, content) => pick(tab, '#pick-files', path.join(writeFiles({ [name]: content }), name));

async function drop(tab, files) {
  const session = await tab.page.context().newCDPSession(tab.page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  }
}

/** Each stroke is a list of places for one finger. They move together. */
async function touch(tab, strokes, whileDown = () => {}) {
  const session = await tab.page.context().newCDPSession(tab.page);
  for (let step = 0; step < strokes[0].length; ++step) {
    const touchPoints = strokes.map((stroke, id) => ({ id, x: stroke[step][0], y: stroke[step][1] }));
    await session.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints });
  }
  await whileDown();
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

const errorOf = (tab, pattern) => eventually(async () => assert.match(await tab.page.innerText('#error'), pattern));

const scene = (members) => JSON.stringify({ diorama: 1, ...members });
const square = (color, size) => ({ rectangle: { size: [size, size], color, anchor: [0.5, 0.5] } });
const family = scene({
  nodes: [{ name: '<b>parent</b>', ...square(red, 60), children: [{ position: [100, 0], ...square(green, 40) }] }],
});
const room = scene({
  camera: { type: 'first_person', position: [96, 96] },
  nodes: [{ grid: { rows: ['BBBBBB', 'B....R', 'BBBBBB'], legend: { B: { wall: blue }, R: { wall: red } } } }],
});
const xpm = (colour) => `/* XPM */\nstatic char *a[] = {"1 1 1 1", ". c ${colour}", "."};\n`;
const levelShowing = (image) => scene({ nodes: [{ scale: [900, 900], sprite: { image, anchor: [0.5, 0.5] } }] });

test('the first picture needs at most 1.5 MB gzipped, and progress shows until then', async (t) => {
  let allow;
  const allowed = new Promise((resolve) => (allow = resolve));
  const holdBack = (page) => page.route('**/player.wasm', (route) => allowed.then(() => route.continue()));
  const tab = await open(t, {}, holdBack);
  assert.ok(await tab.page.isVisible('#progress'));
  allow();
  await showsArt(tab);
  assert.equal(await tab.page.isVisible('#progress'), false);
  assert.equal(await tab.page.locator('#progress').evaluate((bar) => bar.value), 1);
  const bytes = tab.requests.reduce((sum, { file }) => sum + gzipSync(fs.readFileSync(file)).length, 0);
  t.diagnostic(`${bytes} bytes gzipped`);
  assert.ok(bytes > 500000 && bytes <= 1500000, `${bytes} bytes`);
});

test("a visitor's scene may use a TrueType font", async (t) => {
  const tab = await open(t);
  const text = { text: '█', font: { file: 'sans.ttf', size: 200 }, color: red, anchor: [0.5, 0.5] };
  const folder = writeFiles({
    'sign.json': scene({ background: blue, nodes: [{ text }] }),
    'sans.ttf': fs.readFileSync('/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf'),
  });
  await pick(tab, '#pick-files', ['sign.json', 'sans.ttf'].map((name) => path.join(folder, name)));
  await shows(tab, 0.5, 0.5, red);
  await shows(tab, 0.2, 0.5, blue);
});

test("a visitor's scene may use a WebP image", async (t) => {
  const tab = await open(t);
  const folder = writeFiles({
    'level.json': levelShowing('red.webp'),
    'red.webp': Buffer.from('UklGRhwAAABXRUJQVlA4TA8AAAAvAAAAAAcQ/Y/+ByKi/wEA', 'base64'),
  });
  await pick(tab, '#pick-files', ['level.json', 'red.webp'].map((name) => path.join(folder, name)));
  await shows(tab, 0.5, 0.5, red);
});

test('it shows both demos and both games, and comes back', async (t) => {
  const tab = await open(t);
  for (const name of ['Castle', 'Platformer', 'Maze', 'Lake']) {
    const before = await showsArt(tab);
    await tab.page.getByRole('button', { name }).click();
    await changesFrom(tab, before, 0.9);
    const resting = await showsArt(tab);
    await tab.hold('ArrowRight');
    await changesFrom(tab, resting, 0.4);
    await tab.release('ArrowRight');
    await tab.press('Escape'); // The maze has taken the mouse.
    await eventually(async () => assert.ok(!await tab.page.frames()[1].evaluate(() => document.pointerLockElement)));
  }
});

test('the picture fills any window, at any density', async (t) => {
  const tab = await open(t, { deviceScaleFactor: 2 });
  await pickFile(tab, 'plain.json', scene({ background: green }));
  await tab.page.click('#fold');
  for (const [width, height] of [[730, 400], [300, 500]]) {
    await tab.page.setViewportSize({ width, height });
    const pixels = () => tab.page.locator('#canvas').evaluate((canvas) => [canvas.width, canvas.height]);
    await eventually(async () => assert.deepEqual(await pixels(), [2 * width, 2 * height]));
    await shows(tab, 0.995, 0.995, green);
  }
});

test('what is not opaque lies over black, and a picture at rest outlasts a resize to the same size', async (t) => {
  const tab = await open(t);
  await pickFile(tab, 'glass.json', scene({ background: '#ff000080' }));
  await shows(tab, 0.5, 0.5, '#800000');
  await shows(tab, 0.5, 0.96, '#800000'); // The message has faded, so nothing more is drawn.
  await tab.page.evaluate(() => window.dispatchEvent(new UIEvent('resize')));
  assert.equal((await tab.picture()).at(0.5, 0.5), '#800000');
});

test('the browser keeps its shortcuts', async (t) => {
  const tab = await open(t);
  const taken = (init) => tab.page.locator('#canvas').evaluate(
    (canvas, members) => !canvas.dispatchEvent(new KeyboardEvent('keydown', { ...members, cancelable: true })), init);
  assert.deepEqual([await taken({ code: 'KeyL', ctrlKey: true }), await taken({ code: 'F5' })], [false, false]);
  assert.ok(await taken({ code: 'Space' }));
});

test('a zip whose names are in the code page of the IBM PC opens', async (t) => {
  const tab = await open(t);
  const cwd = writeFiles({ 'forQt/dQsert.xpm': xpm(green), 'forQt/level.json': levelShowing('désert.xpm') });
  execFileSync('cmake', ['-E', 'tar', 'cf', 'a.zip', '--format=zip', 'forQt'], { cwd });
  const bytes = fs.readFileSync(path.join(cwd, 'a.zip'), 'latin1');
  await pickFile(tab, 'a.zip', Buffer.from(bytes.replaceAll('forQ', 'for\x88').replaceAll('dQs', 'd\x82s'), 'latin1'));
  await shows(tab, 0.5, 0.5, green);
  assert.equal(await tab.page.inputValue('#levels'), 'forêt/level.json');
});

test('moving a parent moves its child, and depth, zoom and dolly follow the law', async (t) => {
  const tab = await open(t);
  await pickFile(tab, 'family.json', family);
  const childAt = (x, y = 0) => shows(tab, (200 + x + 7) / 400, (200 + y - 7) / 400, green);
  await childAt(100);
  await tab.page.selectOption('#tree', '<b>parent</b>');
  await tab.page.fill('#x', '60');
  await childAt(160);
  await tab.page.fill('#turn', '90');
  await childAt(60, 100);
  await tab.page.fill('#depth', '1');
  await childAt(30, 50);
  await tab.page.fill('#zoom', '1');
  await childAt(60, 100);
  await tab.page.fill('#dolly', '0.6');
  await childAt(120 / 1.4, 200 / 1.4);
});

test('a drag pans, the wheel zooms, and a screenshot is saved without the marks', async (t) => {
  const tab = await open(t);
  await pickFile(tab, 'family.json', family);
  await shows(tab, 0.5, 0.5, red);
  await tab.page.mouse.move(200, 200);
  await tab.page.mouse.down();
  await tab.page.mouse.move(100, 100, { steps: 4 });
  await tab.page.mouse.up();
  await shows(tab, 0.5, 0.25, green);
  await tab.page.mouse.wheel(0, -400);
  await shows(tab, 0.75, 0.25, green);
  await eventually(async () => assert.equal(await tab.page.inputValue('#zoom'), '1'));

  await tab.page.selectOption('#tree', '<b>parent</b>');
  await shows(tab, 0.25, 0.25, '#ffc566');
  const download = tab.page.waitForEvent('download');
  await tab.page.getByRole('button', { name: 'Save a screenshot' }).click();
  assert.equal((await download).suggestedFilename(), 'family-screenshot.png');
  const saved = new Picture(PNG.sync.read(fs.readFileSync(await (await download).path())));
  assert.deepEqual([saved.width, saved.at(0.25, 0.25), saved.at(0.9, 0.9)], [400, red, black]);
});

test('in first person, keys walk, a locked mouse looks, and the three switches work', async (t) => {
  const tab = await open(t);
  await pickFile(tab, 'room.json', room);
  await shows(tab, 0.5, 0.5, red);
  const start = await tab.picture();
  for (const [id, share] of [['fisheye', 0.005], ['unitStep', 0.005], ['rays', 0.005]]) {
    const before = await tab.picture();
    await tab.page.click(`#${id}`);
    await changesFrom(tab, before, share);
    assert.ok(await tab.page.isChecked(`#${id}`));
  }
  await tab.page.click('#fisheye');

  await tab.page.mouse.click(200, 200);
  await eventually(async () => assert.equal(await tab.page.evaluate(() => document.pointerLockElement?.id), 'canvas'));
  await tab.page.mouse.move(700, 200, { steps: 10 });
  await eventually(async () => assert.match((await tab.picture()).at(0.45, 0.45), /^#0000[^0].$/));
  await tab.page.evaluate(() => document.exitPointerLock()); // As the browser does for Escape.
  await tab.press('Home');
  await shows(tab, 0.5, 0.5, red);
  assert.notEqual(start.at(0.05, 0.5), red);
  await tab.hold('w');
  await shows(tab, 0.05, 0.5, red);
});

test('the keyboard alone reaches the controls and comes back', async (t) => {
  const tab = await open(t);
  const focus = () => tab.page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
  assert.equal(await focus(), 'canvas');
  for (const key of ['Escape', 'Tab', 'Tab']) await tab.press(key);
  assert.equal(await focus(), 'Castle');
  await tab.press('Enter');
  await tab.page.waitForSelector('#first-person:enabled');
  assert.equal(await focus(), 'canvas');
  await tab.press('f');
  await tab.page.waitForSelector('#fisheye:checked');
});

test('fingers pan, pinch, walk and look', async (t) => {
  const tab = await open(t, { hasTouch: true });
  await pickFile(tab, 'family.json', family);
  await shows(tab, 0.5, 0.5, red);
  await touch(tab, [[[200, 200], [150, 150], [100, 100]]]);
  await shows(tab, 0.5, 0.25, green);
  await touch(tab, [[[100, 100], [100, 100], [100, 100]], [[100, 160], [100, 200], [100, 220]]]);
  await shows(tab, 0.75, 0.25, green);

  await pickFile(tab, 'room.json', room);
  await shows(tab, 0.5, 0.5, red);
  const { x, y } = await tab.page.locator('[data-hold=ArrowUp]').boundingBox();
  await touch(tab, [[[x + 20, y + 20]]], () => shows(tab, 0.05, 0.5, red));
  await eventually(async () => {
    await touch(tab, [[[20, 100], [120, 100], [220, 100]]]);
    assert.match((await tab.picture()).at(0.9, 0.4), /^#0000[^0].$/);
  });
  assert.equal(await tab.page.evaluate(() => document.pointerLockElement), null);
});

test('a level opens from files, a folder or a zip, picked or dropped, and nothing is uploaded', async (t) => {
  const tab = await open(t);
  const asked = tab.requests.length;
  let shade = 0x10;
  for (const give of [(files) => drop(tab, files), (files, button) => pick(tab, button, files)]) {
    const colours = [0, 1, 2].map(() => `#${(shade += 0x10).toString(16)}8040`);
    const flat = writeFiles({ 'a.xpm': xpm(colours[0]), 'level.json': levelShowing('a.xpm') });
    await give(fs.readdirSync(flat).map((name) => path.join(flat, name)), '#pick-files');
    await shows(tab, 0.5, 0.5, colours[0]);

    const nested = (colour) => writeFiles({
      'game/package.json': '{"name": "no level"}',
      'game/art/森.xpm': xpm(colour),
      'game/maps/forêt.json': levelShowing('../art/森.xpm'),
      '__MACOSX/game/._a.tmx': 'not a level',
    });
    await give([path.join(nested(colours[1]), 'game')], '#pick-folder');
    await shows(tab, 0.5, 0.5, colours[1]);

    const cwd = nested(colours[2]);
    execFileSync('cmake', ['-E', 'tar', 'cf', 'Game.ZIP', '--format=zip', 'game', '__MACOSX'], { cwd });
    await give([path.join(cwd, 'Game.ZIP')], '#pick-files');
    await shows(tab, 0.5, 0.5, colours[2]);
    assert.equal(await tab.page.inputValue('#levels'), 'game/maps/forêt.json');
  }
  await drop(tab, [path.join(root, 'examples/games/platformer')]);
  await tab.page.selectOption('#levels', 'platformer/level.tmx');
  await showsArt(tab);
  assert.equal(await tab.page.locator('#warnings li').count(), 0);
  assert.equal(tab.requests.length, asked);
});

test('a bad file shows its error as text, and the last scene stays', async (t) => {
  const tab = await open(t);
  await pickFile(tab, 'good.json', scene({ background: green, '<img src=x>': 1 }));
  await shows(tab, 0.9, 0.7, green);
  await eventually(async () => assert.match(await tab.page.innerText('#warnings'), /^good\.json:1:.*<img src=x>/));

  const folder = writeFiles({ 'inner/level.json': family });
  const zip = (name, cwd, file) => {
    execFileSync('cmake', ['-E', 'tar', 'cf', path.join(folder, name), '--format=zip', file], { cwd });
    return fs.readFileSync(path.join(folder, name));
  };
  const whole = zip('whole.zip', folder, 'inner');
  const damaged = Buffer.from(whole);
  damaged[whole.lastIndexOf('PK\x07\x08') - 20] ^= 0xff;
  for (const [name, content, error] of [
    ['<b>.json', scene({ nodes: [{ depth: -2 }] }), /^<b>\.json:1:\d+: .*depth/],
    ['map.tmx', '<map', /^map\.tmx:1:/],
    ['notes.txt', 'hello', /^notes\.txt:1:1: this is not a format/],
    ['short.zip', whole.subarray(0, 60), /^short\.zip: .*cut short/],
    ['damaged.zip', damaged, /^damaged\.zip: "inner\/level.json" is corrupt/],
    ['outside.zip', whole.toString('latin1').replaceAll('inner/', '../../'), /^outside\.zip: .*outside/],
  ]) {
    await pickFile(tab, name, name === 'outside.zip' ? Buffer.from(content, 'latin1') : content);
    await errorOf(tab, error);
    await shows(tab, 0.9, 0.7, green);
  }
  assert.equal(await tab.page.locator('#problem b, #warnings img').count(), 0);

  await tab.page.click('#dismiss');
  await tab.page.focus('#canvas');
  await tab.press('r'); // Its files are still there to reload.
  await tab.press('p');
  await tab.page.waitForSelector('#pause[aria-pressed=true]');
  await shows(tab, 0.5, 0.03, green);
});
