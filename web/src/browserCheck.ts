// Leaves the notice in index.html up if the browser is too old, and stops the rest from running.

const notice = document.getElementById('too-old');
const needed = [
  Array.prototype.toSorted,
  Array.prototype.toReversed,
  Array.prototype.toSpliced,
  Array.prototype.with,
  Array.prototype.findLast,
  globalThis.structuredClone,
  globalThis.AbortSignal?.timeout,
  globalThis.HTMLDialogElement,
  Intl.ListFormat,
];

if (notice && (getComputedStyle(notice).display !== 'none' || !needed.every(Boolean))) {
  notice.style.display = 'block';
  throw new Error('This browser is too old for Tinwar.');
}
notice?.remove();
