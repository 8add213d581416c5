// A program's window on an X server of the test's own: under Wine, or in a Debian that has none of our libraries.

import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { eventually, newFolder, Picture, platform, work } from './support.mjs';

const screen = { width: 1280, height: 720 };
const bareDebian = process.env.BARE_DEBIAN;

/** Where a zip must be unpacked to be run. */
export const playersDisk = platform === 'linux' ? path.join(bareDebian, 'tmp') : work;

/** The words that start a program there. */
export function commandFor(program) {
  if (platform === 'windows') return ['wine', program];
  const asPlayer = ['chroot', `--userspec=${process.getuid()}`, bareDebian, `/${path.relative(bareDebian, program)}`];
  const kept = 'DISPLAY,HOME,SDL_AUDIODRIVER,SDL_DISKAUDIOFILE';
  return process.getuid() === 0 ? asPlayer : ['sudo', `--preserve-env=${kept}`, ...asPlayer];
}

export class Desktop {
  #memory = newFolder();
  #environment;
  #command;
  #window;
  #exit;
  errors = '';

  static async open(test, command, variables = {}) {
    const desktop = new Desktop();
    const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', `${screen.width}x${screen.height}x24`, '-fbdir',
      desktop.#memory, '-nolisten', 'tcp', '-noreset', '-nocursor', '-extension', 'GLX']);
    // Wine stays with the display that it first met. This is the server of the prefix that check-ship made.
    const stopWine = () => {
      if (platform === 'windows') for (const flag of ['--kill', '--wait']) spawnSync('wineserver', [flag]);
    };
    stopWine();
    test.after(() => {
      desktop.process?.kill();
      stopWine();
      server.kill();
    });
    const [number] = await once(server.stdout, 'data');
    const home = `/${path.relative(bareDebian ?? '/', newFolder(playersDisk))}`;
    desktop.#environment = { ...process.env, DISPLAY: `:${String(number).trim()}`, HOME: home, XDG_DATA_HOME: '' };
    Object.assign(desktop.#environment, variables);
    desktop.#command = command;
    await desktop.restart();
    return desktop;
  }

  xdotool(...words) {
    return execFileSync('xdotool', words, { env: this.#environment, stdio: 'pipe' }).toString().trim();
  }

  /** From a folder that is not the program's. */
  async restart() {
    this.process = spawn(this.#command[0], this.#command.slice(1), { env: this.#environment, cwd: '/' });
    this.process.stderr.on('data', (text) => (this.errors += text));
    this.#exit = once(this.process, 'exit');
    this.#window = undefined;
  }

  async picture() {
    if (!this.#window) {
      const window = this.xdotool('search', '--onlyvisible', '--name', '.').split('\n')[0];
      this.xdotool('windowmove', window, '0', '0', 'mousemove', '100', '100', 'windowfocus', '--sync', window);
      this.#window = window;
    }
    const [width, height] = this.#geometry();
    const file = fs.readFileSync(path.join(this.#memory, 'Xvfb_screen0'));
    const pixels = file.subarray(file.length - 4 * screen.width * screen.height);
    const rows = Array.from({ length: height }, (_, y) => pixels.subarray(4 * screen.width * y).subarray(0, 4 * width));
    // The server has BGRX, and reversing each pixel gives XRGB.
    return new Picture({ width, height, data: Buffer.concat(rows).swap32().subarray(1) });
  }

  #geometry() {
    try {
      const [, width, height] = /Geometry: (\d+)x(\d+)/.exec(this.xdotool('getwindowgeometry', this.#window));
      return [Math.min(width, screen.width), Math.min(height, screen.height)];
    } catch (error) {
      this.#window = undefined; // SDL makes its window anew when it tries another renderer.
      throw error;
    }
  }

  hold(key) {
    this.xdotool('keydown', key.replace('Arrow', ''));
  }

  release(key) {
    this.xdotool('keyup', key.replace('Arrow', ''));
  }

  press(key) {
    this.xdotool('key', key.replace('Arrow', ''));
  }

  /** What a page would say. */
  async ended() {
    await eventually(() => assert.ok(this.process.exitCode !== null || this.process.signalCode, 'it is still running'));
    const [status] = await this.#exit;
    return status === 0 ? 'The game has ended.' : this.errors.trim().split('\n').at(-1);
  }
}
