// The visitor's files, which go to the program's memory and nowhere else, and screenshots, which come from there.

import { byId, element } from './elements.js';

/** @typedef {[path: string, file: File]} NamedFile */

const mostBytes = 512 * 2 ** 20;
const mostFiles = 50000;

/**
 * Adds a dropped file, or all that is in a dropped folder.
 * @param {FileSystemEntry} entry
 * @param {NamedFile[]} files
 */
async function collect(entry, files) {
  if (files.length > mostFiles) throw new Error(`there are more than ${mostFiles} files`);
  if (entry.name.startsWith('.')) return;
  if (entry.isFile) {
    const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
    files.push([entry.fullPath, await new Promise((resolve, reject) => fileEntry.file(resolve, reject))]);
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const readSome = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await readSome(); some.length > 0; some = await readSome()) {
    for (const inner of some) await collect(inner, files);
  }
}

/**
 * @param {DataTransfer} dropped
 * @returns {Promise<NamedFile[]>}
 */
async function filesIn(dropped) {
  // All of these must be taken before the first wait.
  const items = [...dropped.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  /** @type {NamedFile[]} */
  const files = [];
  for (const { entry, file } of items) {
    if (entry) await collect(entry, files);
    else if (file) files.push([file.name, file]);
  }
  return files;
}

/** @param {(files: Promise<NamedFile[]>) => void} open Called for each drop and each pick. */
export function connectFiles(open) {
  for (const id of ['files', 'folder']) {
    const input = element(id, HTMLInputElement);
    byId(`pick-${id}`).addEventListener('click', () => input.click());
    input.addEventListener('change', () => {
      open(Promise.resolve([...input.files ?? []].map((file) => [file.webkitRelativePath || file.name, file])));
      input.value = ''; // So that the same files can be picked again, after an edit.
    });
  }

  const showTarget = (/** @type {boolean} */ shown) => document.body.classList.toggle('dropping', shown);
  const accept = (/** @type {Window} */ target) => {
    target.addEventListener('dragover', (event) => {
      event.preventDefault();
      showTarget(true);
    });
    target.addEventListener('dragleave', () => showTarget(false));
    target.addEventListener('drop', (event) => {
      event.preventDefault();
      showTarget(false);
      if (event.dataTransfer?.types.includes('Files')) open(filesIn(event.dataTransfer));
    });
  };
  accept(window);
  const frame = element('game', HTMLIFrameElement);
  frame.addEventListener('load', () => frame.contentWindow && accept(frame.contentWindow));
}

let foldersMade = 0;

/**
 * Copies files into a new folder of the program's, and returns its path.
 * @param {any} FS
 * @param {NamedFile[]} files
 */
export async function copyIn(FS, files) {
  const bytes = files.reduce((sum, [, file]) => sum + file.size, 0);
  if (bytes > mostBytes) throw new Error(`they are over ${mostBytes / 2 ** 20} MB; choose just a level and its images`);
  const contents = await Promise.all(files.map(([, file]) => file.arrayBuffer()));
  const folder = `/visitor/${++foldersMade}`;
  FS.mkdirTree(folder);
  files.forEach(([path], index) => {
    const name = `${folder}/${path}`;
    FS.mkdirTree(name.slice(0, name.lastIndexOf('/')));
    FS.writeFile(name, new Uint8Array(contents[index]), { canOwn: true });
  });
  return folder;
}

/**
 * The player saves screenshots in its current folder. This hands them on as downloads.
 * @param {any} FS
 */
export function downloadScreenshots(FS) {
  for (const name of /** @type {string[]} */ (FS.readdir('.'))) {
    if (!name.endsWith('.png')) continue;
    const href = URL.createObjectURL(new Blob([FS.readFile(name)], { type: 'image/png' }));
    FS.unlink(name);
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }
}
