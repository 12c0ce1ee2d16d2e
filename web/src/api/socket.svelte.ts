import ReconnectingWebSocket from 'partysocket/ws';
import { on } from 'svelte/events';
import { API, refusalOf, send } from './client';
import { type LocalEngine, localEngine } from './site.svelte';

/** Milliseconds between pings, and that an answer may take. */
const [PULSE, PATIENCE] = [8000, 4000];

type Listener<News> = {
  /** What follows `/live` in the address, asked for at each attempt. */
  query?: () => string;
  onnews: (news: News) => void;
  /** The link no longer works. */
  ongone: () => void;
};

/** A seat's socket, which mends itself. */
export class SeatSocket<News> {
  dropped = $state(false);
  #hangUp = () => {};

  /** `seat` is the seat's own route. */
  constructor(private readonly seat: string) {}

  open(listener: Listener<News>) {
    this.#hangUp = localEngine ? this.#follow(localEngine, listener) : this.#connect(listener);
  }

  close() {
    this.#hangUp();
  }

  /** The site has no sockets. After each change it asks for what one would have sent. */
  #follow(engine: LocalEngine, { query, onnews, ongone }: Listener<News>): () => void {
    let [isWanted, isQueued, queue, last] = [true, false, Promise.resolve(), ''];

    const hear = (text: string) => {
      this.dropped = false;
      if (isWanted && text !== last) onnews(JSON.parse((last = text)));
    };
    const fail = (error: unknown) => {
      if (!isWanted) return;
      if (refusalOf(error).code === 'seat-gone') {
        this.close();
        return ongone();
      }
      this.dropped = true;
      setTimeout(look, PATIENCE);
    };
    const ask = async () => {
      isQueued = false;
      if (!isWanted) return;
      const reply = send('GET', `${this.seat}/live${query?.() ?? ''}`);
      await reply.then((it) => it.text()).then(hear, fail);
    };
    // One at a time, since each asks from where the last left off.
    const look = () => {
      if (!isQueued) queue = queue.then(ask).catch(reportError);
      isQueued = true;
    };

    const stop = engine.onchange(look);
    look();
    return () => {
      isWanted = false;
      stop();
    };
  }

  #connect({ query, onnews, ongone }: Listener<News>): () => void {
    const origin = location.origin.replace(/^http/, 'ws');
    const address = () => `${origin}${API}${this.seat}/live${query?.() ?? ''}`;
    const delays = { minReconnectionDelay: 500, maxReconnectionDelay: 4000 };
    const socket = new ReconnectingWebSocket(address, [], { ...delays, maxEnqueuedMessages: 0 });
    let [isWanted, isAnswered] = [true, true];

    socket.onmessage = ({ data }) => {
      [this.dropped, isAnswered] = [false, true];
      if (data !== 'pong') onnews(JSON.parse(data));
    };
    socket.onclose = () => {
      if (!isWanted) return;
      [this.dropped, isAnswered] = [true, true];
      // A browser does not say why a socket was refused.
      send('GET', this.seat).catch((error) => {
        if (!isWanted || refusalOf(error).code !== 'seat-gone') return;
        this.close();
        ongone();
      });
    };

    // A tablet that has slept, or changed networks, holds a socket that looks open and is dead.
    const ping = () => {
      if (socket.readyState !== socket.OPEN) return;
      isAnswered = false;
      socket.send('ping');
      setTimeout(() => isWanted && !isAnswered && socket.reconnect(), PATIENCE);
    };
    const pulse = setInterval(ping, PULSE);
    const stops = [
      on(window, 'online', () => socket.reconnect()),
      on(window, 'offline', () => socket.reconnect()),
      on(document, 'visibilitychange', ping),
    ];
    return () => {
      isWanted = false;
      clearInterval(pulse);
      for (const stop of stops) stop();
      socket.close();
    };
  }
}
