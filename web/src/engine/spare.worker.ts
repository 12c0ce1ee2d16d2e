// A worker for slow tasks, so that requests are answered meanwhile. It stores nothing.

import type { EngineMessage, EngineTask } from '../api/types';
import { Engine } from './wasm';

/** The task is to go on for as long as `permit`, the address of a blob, can be fetched. */
export type ToSpare = { code: WebAssembly.Module; task: EngineTask; permit: string };
export type FromSpare = Extract<EngineMessage, { type: 'progress' | 'done' | 'failed' }>;

let engine: Engine | undefined;
let inHand: ToSpare;

const tell = (news: FromSpare) => postMessage(news);

/** A busy worker gets no messages, and shared memory needs headers that a static host may not send. */
function isWithdrawn(permit: string): boolean {
  const request = new XMLHttpRequest();
  try {
    request.open('GET', permit, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

function report(report: string): boolean {
  tell({ type: 'progress', id: inHand.task.id, report });
  return isWithdrawn(inHand.permit);
}

onmessage = ({ data }: MessageEvent<ToSpare>) => {
  const { code, task } = (inHand = data);
  const { kind, id } = task;
  try {
    const { outcome, body } = (engine ??= new Engine(code, report)).handle({ type: 'work', task });
    const result = new TextDecoder().decode(body);
    if (outcome.reply?.status !== 200) throw new Error(JSON.parse(result).text);
    tell({ type: 'done', kind, id, result });
  } catch (error) {
    tell({ type: 'failed', kind, id, why: (error as Error).message });
  }
};
