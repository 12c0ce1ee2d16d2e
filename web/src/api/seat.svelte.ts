import ReconnectingWebSocket from 'partysocket/ws';
import { API } from './client';
import type { SideId, Update } from './types';

/** A seat at a battle, kept up to date over a socket that mends itself. */
export class LiveSeat {
  update: Update;
  dropped = $state(false);
  #socket: ReconnectingWebSocket | null = null;

  constructor(
    readonly token: string,
    readonly sides: SideId[],
    update: Update,
  ) {
    this.update = $state.raw(update);
  }

  /** How many events of the log this seat has been sent. */
  get heard(): number {
    return this.update.from + this.update.events.length;
  }

  listen(onUpdate: (update: Update) => void) {
    const origin = location.origin.replace(/^http/, 'ws');
    const address = () => `${origin}${API}/seats/${this.token}/live?from=${this.heard}`;
    const delays = { minReconnectionDelay: 500, maxReconnectionDelay: 4000 };
    this.#socket = new ReconnectingWebSocket(address, [], delays);
    this.#socket.onclose = () => (this.dropped = true);
    this.#socket.onmessage = (message) => {
      this.dropped = false;
      this.update = JSON.parse(message.data);
      onUpdate(this.update);
    };
  }

  leave() {
    this.#socket?.close();
  }
}
