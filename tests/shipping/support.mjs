import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const root = path.resolve(import.meta.dirname, '../..');
/** scripts/check-ship leaves NAME.zip here for each game, and diorama.zip. */
export const work = process.env.SHIPPED;
export const platform = process.env.PLATFORM;

/** Milliseconds that are enough for the busiest machine. A lower PATIENCE finds failures sooner. */
export const patience = Number(process.env.PATIENCE ?? 90000);

export const newFolder = (parent = work) => fs.mkdtempSync(path.join(parent, 'test é '));

export function unpack(name, parent = work) {
  const folder = newFolder(parent);
  execFileSync('unzip', ['-q', path.join(work, `${name}.zip`), '-d', folder], { env: { LC_ALL: 'C.UTF-8' } });
  return folder;
}

/** Tries `check` until it stops throwing. */
export async function eventually(check) {
  for (const deadline = Date.now() + patience; ; await sleep(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** RGBA pixels. Places in it are shares of its width and height. */
export class Picture {
  constructor({ width, height, data }) {
    Object.assign(this, { width, height, data });
  }

  at(x, y) {
    const start = 4 * (Math.floor(y * this.height) * this.width + Math.floor(x * this.width));
    return `#${Buffer.from(this.data.subarray(start, start + 3)).toString('hex')}`;
  }

  #samples() {
    return Array.from({ length: 40 * 40 }, (_, i) => this.at((i % 40 + 0.5) / 40, (Math.floor(i / 40) + 0.5) / 40));
  }

  colours() {
    return new Set(this.#samples()).size;
  }

  /** The share of it that differs from another, by more than `flicker` in some channel. */
  change(other, flicker = 0) {
    const channels = (picture) => picture.#samples().map((colour) => Buffer.from(colour.slice(1), 'hex'));
    const theirs = channels(other);
    const differs = (colour, i) => colour.some((value, channel) => Math.abs(value - theirs[i][channel]) > flicker);
    return channels(this).filter(differs).length / theirs.length;
  }
}

export const shows = (screen, x, y, colour) =>
  eventually(async () => assert.equal((await screen.picture()).at(x, y), colour));

export const showsArt = (screen) =>
  eventually(async () => {
    const picture = await screen.picture();
    assert.ok(picture.colours() > 200, `only ${picture.colours()} colours`);
    return picture;
  });

export const changesFrom = (screen, before, share, flicker = 0) =>
  eventually(async () => {
    const change = (await screen.picture()).change(before, flicker);
    assert.ok(change > share, `only ${change} of the picture changed`);
  });
