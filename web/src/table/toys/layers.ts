/** The table is drawn in two pictures, so that the marks can lie between them. */
export const LAYERS = {
  /** The felt, and all that is walked on. */
  ground: 1,
  /** Whatever stands in front of the marks. */
  standing: 2,
};
