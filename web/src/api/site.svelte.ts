// On the static site there is no server: an engine in this browser answers the same requests.

export type LocalEngine = {
  send(method: string, path: string, body?: string | Blob): Promise<Response>;
  /** Calls back whenever a seat may be due an update, until the function that it returns is called. */
  onchange(listener: () => void): () => void;
};

/** It is set before anything is shown, and only on the site. */
export let localEngine: LocalEngine | undefined;

export function useLocalEngine(engine: LocalEngine) {
  localEngine = engine;
}

/** How well this browser is keeping the site and its games. */
export const keeping = $state({
  worksOffline: false,
  /** The browser has promised not to clear the games to make room. */
  isPersistent: false,
  /** It lets nothing be stored, so the games last only as long as the page. */
  isBlocked: false,
});
