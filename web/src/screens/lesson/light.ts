import type { Cue } from '../../play/lesson.svelte';

/** Lights up the control that a cue means and takes the keyboard to it. Returns how to put it out. */
export function light(cue: Cue): (() => void) | undefined {
  const control = controlOf(cue);
  if (!control) return;
  const shown = control.closest('label') ?? control;
  // The ring has a look of its own.
  if (cue.type !== 'point') shown.dataset.cued = '';
  // Someone who is steering the cursor, or has opened a dialog, is left to it.
  if (!document.activeElement?.closest('dialog, [role=application]:focus-visible'))
    control.focus({ preventScroll: cue.type !== 'setting' });
  return () => delete shown.dataset.cued;
}

function controlOf(cue: Cue): HTMLElement | null | undefined {
  if (cue.type !== 'setting') return document.querySelector<HTMLElement>(`button.${cue.type}`);
  const row = document.querySelectorAll('aside [role=radiogroup]')[cue.row];
  return row?.querySelectorAll('input')[cue.choice];
}
