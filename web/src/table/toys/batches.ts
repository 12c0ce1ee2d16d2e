import { type BufferGeometry, Group, InstancedMesh, type Material, type Matrix4 } from 'three';

/** Toys in one material. All that come from one mould are drawn at a single call. */
export class Batches extends Group {
  readonly #meshes = new Map<BufferGeometry, InstancedMesh>();

  constructor(
    private readonly material: Material,
    private readonly dress: (mesh: InstancedMesh) => void,
  ) {
    super();
  }

  /** Replaces everyone. */
  stand(toys: [BufferGeometry, Matrix4][]) {
    const counts = new Map<BufferGeometry, number>();
    for (const [toy] of toys) counts.set(toy, (counts.get(toy) ?? 0) + 1);
    for (const mesh of this.#meshes.values()) [mesh.count, mesh.visible] = [0, false];
    for (const [toy, matrix] of toys) {
      const mesh = this.#meshFor(toy, counts.get(toy) ?? 1);
      mesh.setMatrixAt(mesh.count++, matrix);
      mesh.visible = mesh.instanceMatrix.needsUpdate = true;
    }
  }

  #meshFor(toy: BufferGeometry, count: number): InstancedMesh {
    const old = this.#meshes.get(toy);
    if (old && old.instanceMatrix.count >= count) return old;
    old?.removeFromParent().dispose();
    const mesh = new InstancedMesh(toy, this.material, 2 * count);
    [mesh.count, mesh.frustumCulled] = [0, false];
    this.dress(mesh);
    this.#meshes.set(toy, mesh);
    this.add(mesh);
    return mesh;
  }
}
