// What the keys do while the table has the keyboard.

import type { Pixel } from '../../table/camera.svelte';
import { times } from '../../table/geometry';
import { remove } from './changes';
import type { BuilderTools } from './tools.svelte';
import { hold } from './handling';
import { middleOf, type Motion } from './reshaping';

export const ARROWS: Record<string, Pixel> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

export const TURN = 15;
export const GROWTH = 1.15;

const MOTIONS: Record<string, Motion> = {
  r: { degrees: TURN },
  R: { degrees: -TURN },
  '+': { factor: GROWTH },
  '=': { factor: GROWTH },
  '-': { factor: 1 / GROWTH },
};

/** Says whether the key did something to the chosen thing. An arrow moves it one of the table's units. */
export function steer({ editor, camera }: BuilderTools, { key, shiftKey }: KeyboardEvent): boolean {
  const arrow = ARROWS[key];
  const step = camera.scale * editor.scale.length(shiftKey ? 0.1 : 1);
  const motion = arrow ? { by: camera.stride(times(arrow, step)) } : MOTIONS[key];
  if (editor.chosen && ['Delete', 'Backspace'].includes(key)) remove(editor);
  else if (editor.thing && motion) {
    hold(editor, arrow ? 'arrows' : key).move(motion);
    camera.show([middleOf([editor.thing.shape])]);
  } else return false;
  return true;
}
