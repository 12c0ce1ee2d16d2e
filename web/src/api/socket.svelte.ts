import ReconnectingWebSocket from 'partysocket/ws';
import { on } from 'svelte/events';
import { API, refusalOf, send } from './client';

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

  open({ query, onnews, ongone }: Listener<News>) {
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
    this.#hangUp = () => {
      isWanted = false;
      clearInterval(pulse);
      for (const stop of stops) stop();
      socket.close();
    };
  }

  close() {
    this.#hangUp();
  }
}
