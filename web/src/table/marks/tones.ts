import { mdiAlert, mdiCancel, mdiCheckCircle, mdiInformationOutline } from '@mdi/js';
import type { Tone } from '../../api/types';

/** A remark and a sign of one tone have one icon, so the remarks are the key to the signs. */
export const TONE_ICONS: Record<Tone, string> = {
  plain: mdiInformationOutline,
  faint: mdiInformationOutline,
  good: mdiCheckCircle,
  warning: mdiAlert,
  bad: mdiCancel,
};
