// Photographs toys one at a time, all with one small renderer, which is given back when it is idle.

import {
  DirectionalLight,
  HemisphereLight,
  Mesh,
  MeshPhongMaterial,
  OrthographicCamera,
  Scene,
  Box3,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { Look } from '../art/sides';
import { Castings } from './figures/castings';
import { modelOf } from './figures/models';
import { GLOSS } from './figures/paints';
import { matrixOf } from './mould';

/** Pixels across a portrait. */
const SIZE = 256;
/** Milliseconds without work, after which the renderer is given back. */
const IDLE = 3000;
/** The toy faces to the right and a little towards the camera, which looks down on it. */
const posed = (askew: number) => matrixOf({ roll: 17 }).multiply(matrixOf({ turn: -32 - askew }));

let studio: ReturnType<typeof newStudio> | undefined;
let closing: ReturnType<typeof setTimeout> | undefined;

/** A square picture of a toy with nothing behind it. Throws if there is no WebGL. */
export function portraitOf(kind: string, look: Look, traits: string[]): HTMLCanvasElement {
  if (studio?.renderer.getContext().isContextLost()) close();
  const { renderer, scene, mesh } = (studio ??= newStudio());
  clearTimeout(closing);
  closing = setTimeout(close, IDLE);

  const { base, askew = 0 } = modelOf(kind);
  const radius = 20_000 * base;
  const toy = { kind, traits, radius, side: 0, pose: 'standing', statures: null } as const;
  mesh.geometry = new Castings(() => look).figure(toy, 'fine').applyMatrix4(posed(askew));
  const box = new Box3().setFromObject(mesh);
  const [{ x, y }, span] = [box.getCenter(new Vector3()), box.getSize(new Vector3())];
  const half = 0.52 * Math.max(span.x, span.y);
  const floor = y - 0.52 * span.y;
  renderer.render(
    scene,
    new OrthographicCamera(x - half, x + half, floor + 2 * half, floor, -500, 500),
  );
  mesh.geometry.dispose();

  const picture = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  picture.getContext('2d')?.drawImage(renderer.domElement, 0, 0);
  return picture;
}

function newStudio() {
  const renderer = new WebGLRenderer({ alpha: true, antialias: true });
  renderer.setSize(SIZE, SIZE, false);
  const [lamp, glint] = [
    new DirectionalLight('#fff3dd', 2.1),
    new DirectionalLight('#dcecff', 0.8),
  ];
  lamp.position.set(-0.5, 0.8, 0.8);
  glint.position.set(0.9, 0.3, 0.5);
  const mesh = new Mesh(undefined, new MeshPhongMaterial(GLOSS));
  const scene = new Scene().add(new HemisphereLight('#ffffff', '#eadcc0', 1.35), lamp, glint, mesh);
  return { renderer, scene, mesh };
}

function close() {
  studio?.renderer.dispose();
  if (!studio?.renderer.getContext().isContextLost()) studio?.renderer.forceContextLoss();
  studio = undefined;
}
