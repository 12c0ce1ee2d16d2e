// Lights the toys, and draws them in two pictures: the ground, and all that stands on it.

import {
  DirectionalLight,
  HemisphereLight,
  MathUtils,
  type Object3D,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { Size } from '../../api/types';
import { boxAround, clamp, distance } from '../geometry';
import type { Lens, Pixel } from '../lens';
import { mm } from '../svg';
import { LAYERS } from './layers';
import type { Quality } from './quality';
import { aim, placeOf } from './space';

/** From the table to the lamp, for someone at its south edge. */
const LAMP = new Vector3(-0.72, 0.95, 0.55).normalize();
const UP = new Vector3(0, 1, 0);

export class ToyRenderer {
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #camera = new PerspectiveCamera();
  readonly #lamp = new DirectionalLight('#fff3dd', 2.25);
  readonly #glint = new DirectionalLight('#dcecff', 0.8);

  /** Throws if there is no WebGL. */
  constructor(
    private readonly ground: HTMLCanvasElement,
    private readonly standing: HTMLCanvasElement,
    private readonly size: Size,
    things: Object3D[],
    antialias: boolean,
  ) {
    const options = {
      canvas: standing,
      alpha: true,
      antialias,
      stencil: true,
      preserveDrawingBuffer: true,
    };
    this.#renderer = new WebGLRenderer(options);
    this.#renderer.autoClear = this.#renderer.shadowMap.autoUpdate = false;
    this.#renderer.shadowMap.enabled = true;
    this.#lamp.shadow.mapSize.setScalar(2048);
    Object.assign(this.#lamp.shadow, { radius: 2, intensity: 0.9 });
    const lights = [new HemisphereLight('#ffffff', '#eadcc0', 1.35), this.#lamp, this.#glint];
    for (const it of [...lights, this.#lamp.shadow.camera]) it.layers.enableAll();
    this.#scene.add(...lights, this.#lamp.target, ...things);
  }

  draw(lens: Lens, view: Pixel, { pixels, shadows }: Quality) {
    const [renderer, camera] = [this.#renderer, this.#camera];
    const ratio = Math.min(pixels, devicePixelRatio);
    const [width, height] = [Math.ceil(view[0] * ratio), Math.ceil(view[1] * ratio)];
    if (width !== this.ground.width || height !== this.ground.height) {
      renderer.setSize(width, height, false);
      Object.assign(this.ground, { width, height });
    }
    aim(camera, lens, view);
    this.#light(lens, view);
    this.#lamp.castShadow = renderer.shadowMap.needsUpdate = shadows;

    camera.layers.set(LAYERS.ground);
    renderer.setClearColor('#e3b47c', 1);
    renderer.clear();
    renderer.render(this.#scene, camera);
    this.ground.getContext('2d', { alpha: false })?.drawImage(this.standing, 0, 0);

    // The ground's depth is kept, so that a hill still hides whoever is behind it.
    camera.layers.set(LAYERS.standing);
    renderer.setClearColor(0, 0);
    renderer.clearColor();
    renderer.render(this.#scene, camera);
  }

  /** Gives back the context, and with it every mesh and texture. */
  dispose() {
    this.#renderer.dispose();
    if (!this.#renderer.getContext().isContextLost()) this.#renderer.forceContextLoss();
  }

  /** The lamp is always over the viewer's left shoulder, and its shadows are spent on what is in view. */
  #light(lens: Lens, [width, height]: Pixel) {
    const corners = [0, width].flatMap((x) => [0, height].map((y) => lens.toTable([x, y])));
    const { least, most, middle } = boxAround(
      [...corners, lens.view.middle].map(([x, y]) => [
        clamp(x, 0, this.size.width),
        clamp(y, 0, this.size.depth),
      ]),
    );
    const reach = mm(distance(least, most)) / 2 + 200;
    const turn = MathUtils.degToRad(lens.view.turn);
    const { position, target, shadow } = this.#lamp;
    target.position.copy(placeOf(middle));
    position
      .copy(LAMP)
      .applyAxisAngle(UP, turn)
      .multiplyScalar(2 * reach)
      .add(target.position);
    Object.assign(shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      far: 4 * reach,
    });
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = reach / 500;
    this.#glint.position.set(0.9, 0.45, 0.6).applyAxisAngle(UP, turn);
  }
}
