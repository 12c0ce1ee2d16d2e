// The requests that the table builder and "my scenarios" make of the server.

import { read, send } from './client';
import type {
  BuilderGame,
  Inspection,
  Lookout,
  MyScenario,
  Panorama,
  ScenarioFile,
  ScenarioSource,
  TableRequest,
} from './types';

export const builder = {
  games: () => read<BuilderGame[]>('GET', '/builder/games'),
  make: (game: string, wish: TableRequest) =>
    read<ScenarioFile>('POST', `/builder/games/${game}/new`, wish),
  open: (source: ScenarioSource) => read<ScenarioFile>('POST', '/builder/open', source),
  check: (file: ScenarioFile) => read<Inspection>('POST', '/builder/check', file),
  look: (lookout: Lookout) => read<Panorama>('POST', '/builder/sight', lookout),
};

export const myScenarios = {
  list: () => read<MyScenario[]>('GET', '/scenarios/mine'),
  keep: (id: string, file: ScenarioFile) => read<MyScenario>('PUT', `/scenarios/mine/${id}`, file),
  delete: (id: string) => send('DELETE', `/scenarios/mine/${id}`),
};
