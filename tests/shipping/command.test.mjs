// The command of each port writes the bytes that the one built for this machine writes.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { newFolder, platform, root } from './support.mjs';

const native = [path.join(root, 'build/release/diorama')];
const ported = {
  linux: [path.join(root, 'build/linux/diorama')],
  windows: ['wine', path.join(root, 'build/windows/diorama.exe')],
  web: [process.execPath, path.join(root, 'build/web/diorama.js')],
}[platform];

const run = ([program, ...first], words, cwd) => spawnSync(program, [...first, ...words], { cwd, maxBuffer: 2 ** 28 });

function filesFrom(command, words) {
  const folder = newFolder();
  const { status, stdout, stderr } = run(command, words, folder);
  assert.equal(status, 0, stderr.toString());
  const files = fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name))]);
  return { stdout, ...Object.fromEntries(files) };
}

const samples = ['map.tmx', 'hexagons.tmx', 'patterns.world', 'project.ldtk', 'maze.cub', 'room.json'];
for (const level of ['examples/games/platformer/level.tmx', 'tests/first_person_formats/wolfenstein_sample',
  ...samples.map((name) => `tests/samples/${name}`)]) {
  test(`${level}: raw frames and numbered pictures`, () => {
    const words = ['render', path.join(root, level), '--size=321x200', '--frames=3', '--to=170,340', '--filter=linear'];
    for (const output of ['-', '絵%d.png']) {
      const expected = filesFrom(native, [...words, '-o', output]);
      assert.ok(expected.stdout.length > 0 || '絵2.png' in expected);
      assert.deepEqual(filesFrom(ported, [...words, '-o', output]), expected);
    }
  });
}

test('bad input is one line and status 1', () => {
  const { status, stderr } = run(ported, ['info', 'absent.tmx'], newFolder());
  assert.equal(status, 1);
  assert.match(stderr.toString(), /^absent\.tmx: [^\n]+\n$/);
});

if (platform === 'web') {
  test('under Node, a pipe is refused in one line', () => {
    const words = ['-c', 'echo \'{"diorama": 1}\' | "$@" check /dev/stdin', 'sh', ...ported];
    assert.match(spawnSync('sh', words).stderr.toString(), /^\/dev\/stdin: cannot read the file: .*\n$/);
  });

  test('under Node, video and a window are refused with the cause', () => {
    const folder = newFolder();
    const level = path.join(root, 'tests/samples/map.tmx');
    const errorsOf = (...words) => run(ported, words, folder).stderr.toString();
    assert.match(errorsOf('render', level, '--frames=2', '-o', 'a.gif'), /cannot start a program/);
    assert.match(errorsOf('play', level), /there is no display/);
    assert.deepEqual(fs.readdirSync(folder), []);
  });
}
