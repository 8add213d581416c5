// A page in headless Chromium with no WebGL, from a server that sends no special header.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { after } from 'node:test';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { patience, Picture } from './support.mjs';

const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

let browser;
after(() => browser?.close());

/** Serves a folder from below the top of the site, as hosts of games do. `requests` lists what was asked for. */
export async function serve(test, folder) {
  const requests = [];
  const server = http.createServer((request, response) => {
    const file = path.join(folder, path.normalize(decodeURI(request.url)).replace(/^\/some\/game\//, ''));
    requests.push({ method: request.method, file });
    if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return response.writeHead(404).end();
    response.setHeader('Content-Type', types[path.extname(file)] ?? 'application/octet-stream');
    response.end(fs.readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  test.after(() => server.close().closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}/some/game/index.html`, requests };
}

export class Tab {
  /** The test fails if a script throws. */
  static async open(test, address, options = {}, prepare = () => {}) {
    const executablePath = process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim();
    const args = ['--disable-3d-apis', '--autoplay-policy=document-user-activation-required'];
    browser ??= await chromium.launch({ executablePath, args });
    const context = await browser.newContext({ viewport: { width: 640, height: 400 }, ...options });
    context.setDefaultTimeout(patience);
    const tab = new Tab();
    const errors = [];
    tab.page = await context.newPage();
    tab.page.on('pageerror', (error) => errors.push(error));
    test.after(async () => {
      await context.close();
      if (errors.length > 0) throw errors[0];
    });
    await prepare(tab.page);
    await tab.page.goto(address);
    return tab;
  }

  async picture() {
    const clip = await this.page.locator('#canvas:visible, #game:visible').boundingBox();
    return new Picture(PNG.sync.read(await this.page.screenshot({ clip, scale: 'css' })));
  }

  hold(key) {
    return this.page.keyboard.down(key);
  }

  release(key) {
    return this.page.keyboard.up(key);
  }

  press(key) {
    return this.page.keyboard.press(key);
  }

  async ended() {
    await this.page.waitForSelector('#again');
    return this.page.textContent('#message');
  }

  restart() {
    return this.page.reload();
  }
}
