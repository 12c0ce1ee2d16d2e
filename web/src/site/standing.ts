// What the page asks its service worker. Either question is answered with a `Standing`.

export type Question = 'standing' | 'accept';
export type Standing = { isKept: boolean; isNewerWaiting: boolean };
