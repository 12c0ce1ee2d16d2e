import { same } from './same';

/** A document, or what edits one. Its content is plain data, and is replaced but never altered. */
export type HasContent<T> = { content: T };

/**
 * Gives the body of an effect that keeps an editor and its document alike. The editor starts from
 * the document and follows it. Only an edit is written back, so two tabs never answer each other.
 */
export function link<T>(document: HasContent<T>, editor: HasContent<T>): () => void {
  let last: { kept: T; shown: T } | undefined;
  return () => {
    if (!last || !same(document.content, last.kept)) editor.content = document.content;
    else if (!same(editor.content, last.shown)) document.content = editor.content;
    last = { kept: document.content, shown: editor.content };
  };
}
