// The program that the build makes from the C++ in the folder above. playground.hpp says what each of these does.

import type { Program } from './launch.js';

export interface Playground {
  openDemo(level: string): string;
  openFolder(folder: string): string;
  openFile(name: string): string;
  files(): string;
  tree(): string;
  state(): string;
  mark(index: number): void;
  set(control: string, value: number): void;
}

export interface State {
  scene: number;
  demo: string;
  file: string;
  levels: number;
  warnings: string[];
  firstPerson: boolean;
  looking: boolean;
  paused: boolean;
  zoom: number;
  dolly: number;
  depth: number;
  fisheye: boolean;
  unitStep: boolean;
  rays: boolean;
}

export interface PlayerProgram extends Program {
  playground(): Playground;
}
