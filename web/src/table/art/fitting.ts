// Any picture may be given any size. These keep it in shape, as a model and from the side.

const [MOST_SQUAT, MOST_LANKY] = [1.3, 1.45];

/** The share of its height that is below ground, when a toy that cannot lie down is dug in. */
export const SUNK = 0.45;

/**
 * The scales at which to draw a picture, given those that would fill its room. One that would be too
 * squat is narrower than its room. One that would be too lanky is shorter, and must stand on blocks.
 */
export const fitted = (across: number, up: number) => ({
  across: Math.min(across, MOST_SQUAT * up),
  up: Math.min(up, MOST_LANKY * across),
});
