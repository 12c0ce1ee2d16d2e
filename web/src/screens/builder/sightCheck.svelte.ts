import { builder } from '../../api/builder';
import { refusalOf } from '../../api/client';
import type { Lookout, Point } from '../../api/types';
import type { TableEditor } from './editor.svelte';

/** Red, green, blue and opacity for each of the server's letters. Open ground is left as it is. */
const SHADES: Record<string, number[]> = { '+': [255, 190, 40, 120], '#': [12, 10, 34, 165] };

/** A man who looks round the table. The server says what he sees, as he or the terrain moves. */
export class SightCheck {
  at: Point;
  /** The picture to lay over the table. */
  shade = $state('');
  summary = $state('Looking…');
  #wanted: Lookout | undefined;
  #isAsking = false;

  constructor(
    private readonly editor: TableEditor,
    at: Point,
  ) {
    this.at = $state.raw(at);
  }

  /** For an effect. Only one question is out at a time, and the latest is the next. */
  async look() {
    this.#wanted = { scenario: this.editor.file, from: this.at };
    if (this.#isAsking) return;
    this.#isAsking = true;
    for (let asked; asked !== this.#wanted;) {
      asked = this.#wanted;
      try {
        this.#show((await builder.look(asked)).rows);
      } catch (error) {
        [this.shade, this.summary] = ['', refusalOf(error).text];
      }
    }
    this.#isAsking = false;
  }

  #show(rows: string[]) {
    const letters = [...rows.join('')];
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = [letters.length / rows.length, rows.length];
    const pixels = Uint8ClampedArray.from(letters.flatMap((it) => SHADES[it] ?? [0, 0, 0, 0]));
    canvas.getContext('2d')?.putImageData(new ImageData(pixels, canvas.width), 0, 0);
    const share = (letter: string) =>
      Math.round((100 * letters.filter((it) => it === letter).length) / letters.length);
    this.shade = canvas.toDataURL();
    const cover = share('+') ? `, ${share('+')}% gives cover (amber)` : '';
    this.summary = `From here ${share('.')}% is in plain view${cover} and ${share('#')}% is hidden (dark). Tap to look from elsewhere.`;
  }
}
