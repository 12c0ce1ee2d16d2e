/** For tests: stands in for `partysocket/ws`. */
export class FakeSocket {
  static open: FakeSocket[] = [];
  readonly OPEN = 1;
  onmessage?: (message: { data: string }) => void;
  onclose?: () => void;

  /** `address` is asked for again at each attempt to connect. */
  constructor(readonly address: () => string) {
    FakeSocket.open.push(this);
  }

  close() {
    FakeSocket.open = FakeSocket.open.filter((socket) => socket !== this);
  }
}
