// The toys' space is in millimetres, with x to the east, y up and z to the south.

import { MathUtils, type PerspectiveCamera, Vector3 } from 'three';
import type { Length, Point } from '../../api/types';
import type { Lens, Pixel } from '../lens';
import { mm } from '../svg';

export const placeOf = ([x, y]: Point, height: Length = 0) =>
  new Vector3(mm(x), mm(height), -mm(y));

/** Makes a camera see just what the lens does, so that marks and touches fall on the toys. */
export function aim(camera: PerspectiveCamera, { view, centre }: Lens, [width, height]: Pixel) {
  const { middle, rise, scale, turn, tilt, focal } = view;
  const { degToRad, radToDeg } = MathUtils;
  const away = mm(focal / scale);
  camera.rotation.set(degToRad(tilt - 90), degToRad(turn), 0, 'YXZ');
  camera.position.copy(placeOf(middle, rise));
  camera.translateZ(away);
  camera.near = Math.max(away / 12, 3);
  camera.far = 4 * away + 60_000;
  camera.fov = radToDeg(2 * Math.atan(height / 2 / focal));
  camera.setViewOffset(width, height, width / 2 - centre[0], height / 2 - centre[1], width, height);
  camera.updateMatrixWorld();
}
