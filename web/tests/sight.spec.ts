// AG-9: the toys' terrain hides from a man's eye just what the rules say that it does.

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { Mesh, Raycaster, Vector3 } from 'three';
import type { Answer, GameCard, Preview, SeatView, Stand } from '../src/api/types';
import { Landscape } from '../src/table/toys/scenery/landscape';
import { placeOf } from '../src/table/toys/space';
import { test } from './server';

const text = readFileSync(new URL('lookouts.toml', import.meta.url), 'utf8');
const [GREEN, TAN, LIES_DOWN] = [[0, 1, 2], [3, 4, 5, 6, 7], 2];
const NOTHING = { figures: [], points: [], handles: {}, settings: {} };

test('rays through the toys agree with the measured cover, strip by strip', async ({ request }) => {
  const post = (path: string, data: object) =>
    request.post(`/api/v1${path}`, { data, failOnStatusCode: true });
  const scenario = { type: 'file', name: 'lookouts.toml', text };
  const setUp = { teams: [], left_out: [], counts: [], rules: {}, turn_limit: null };
  const started = await post('/games', { scenario, commanders: ['person', 'person'], ...setUp });
  const tokens = ((await started.json()) as GameCard).seats.map(({ token }) => token);
  const view = async (side: number): Promise<SeatView> =>
    (await request.get(`/api/v1/seats/${tokens[side]}`)).json();

  // One of Green's men lies down, and the rest stand still until Green may declare.
  let { field, update } = await view(0);
  for (let id = 0; update.scene.clock.phase !== 'Declare' || !update.prompts[0]; id++) {
    const [asked] = [...update.prompts, ...(await view(1)).update.prompts];
    const mover = id < 2 && asked.prompt.offers.find(({ figure }) => figure === LIES_DOWN);
    const offer = mover ? mover.id : update.scene.clock.phase === 'Declare' ? 'roll' : 'finish';
    const answer: Answer = { ...NOTHING, offer, points: mover ? [mover.spots[0].at] : [] };
    await post(`/seats/${tokens[asked.side]}/actions`, {
      id: `${id}`,
      side: asked.side,
      prompt: asked.id,
      answer,
    });
    ({ field, update } = await view(0));
  }
  const stands = update.scene.placement.figures;
  expect(stands[LIES_DOWN].pose).toBe('prone');

  const land = new Landscape(field, field.terrain);
  const solids = [...land.pieces.values()].flatMap(({ parts }) =>
    parts.body.cast().map(([, part]) => new Mesh(part)),
  );
  const statureOf = ({ pose }: Stand) =>
    field.statures?.[pose === 'prone' ? 'prone' : 'standing'] ?? { eye: 0, tall: 0 };

  function hidden(firer: Stand, target: Stand, across: number): number {
    const eye = placeOf(firer.at, land.footingAt(firer.at) + statureOf(firer).eye);
    const right = placeOf(target.at)
      .sub(placeOf(firer.at))
      .cross(new Vector3(0, 1, 0))
      .normalize();
    let share = 0.5;
    for (let step = 0.25; step > 0.001; step /= 2) {
      const spot = placeOf(target.at, land.footingAt(target.at) + share * statureOf(target).tall);
      const ray = spot.addScaledVector(right, across / 1000).sub(eye);
      const hits = new Raycaster(eye, ray.clone().normalize(), 0, ray.length()).intersectObjects(
        solids,
      );
      share += hits.length > 0 ? step : -step;
    }
    return share;
  }

  const measured: number[][] = [];
  for (const firer of GREEN) {
    for (const target of TAN) {
      const offer = update.prompts[0].prompt.offers.find(({ figure }) => figure === firer)?.id;
      const answer = { ...NOTHING, offer, points: [stands[target].at] };
      const { outline }: Preview = await (
        await post(`/seats/${tokens[0]}/preview`, { side: 0, answer })
      ).json();
      if (!outline) throw new Error(`${firer} has no outline of ${target}.`);
      const strips = outline.hidden.map(
        (_, nth) => ((nth + 0.5) / outline.hidden.length - 0.5) * outline.width,
      );
      const seen = strips.map((across) => hidden(stands[firer], stands[target], across));
      expect(seen, `${firer} at ${target}`).toEqual(
        outline.hidden.map((it) => expect.closeTo(it, 2)),
      );
      measured.push(outline.hidden);
    }
  }
  // The table is a fair trial: it has men behind something low, and men half round a corner.
  expect(
    measured.filter((it) => it.every((share) => share > 0.1 && share < 0.9)).length,
  ).toBeGreaterThan(3);
  expect(measured.some((it) => Math.max(...it) === 1 && Math.min(...it) < 0.9)).toBe(true);
});
