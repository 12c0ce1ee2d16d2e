import { Mesh, MeshBasicMaterial, PlaneGeometry } from 'three';
import type { Length, Outline, Point } from '../../api/types';
import { heading } from '../geometry';
import { mm } from '../svg';
import { LAYERS } from './layers';
import { placeOf } from './space';

/** The outline by which the rules measure a target's cover, stood behind him like a card. */
export class CoverOutline extends Mesh {
  constructor() {
    const paint = new MeshBasicMaterial({ color: '#ffff66', depthWrite: false });
    super(new PlaneGeometry().translate(0, 0.5, 0), paint);
    this.layers.set(LAYERS.standing);
    // After the scenery, which hides it, and before the man, whom it must not.
    this.renderOrder = 1;
  }

  face(viewer: Point, target: Point, feet: Length, { width, height }: Outline) {
    this.position.copy(placeOf(target, feet));
    this.scale.set(mm(width), mm(height), 1);
    this.rotation.y = (-heading(viewer, target) * Math.PI) / 180;
  }
}
