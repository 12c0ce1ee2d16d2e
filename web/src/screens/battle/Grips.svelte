<!-- @component What the player is holding: chosen points, handles, the ruler's ends and the cursor. -->
<script lang="ts">
  import { mdiRotateRight } from '@mdi/js';
  import type { Point } from '../../api/types';
  import type { AnswerDraft } from '../../play/draft.svelte';
  import type { Camera } from '../../table/camera.svelte';
  import Pin from '../../table/marks/Pin.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { KNOB, knobAt } from './grips';

  type Props = { draft: AnswerDraft | null; pins: Point[]; cursor: Point | null; camera: Camera };
  let { draft, pins, cursor, camera }: Props = $props();
</script>

{#each [...(draft?.answer?.points ?? []), ...pins] as at, index (index)}
  <Pin at={camera.toScreen(at)}><span class="point"></span></Pin>
{/each}

{#each draft?.handles ?? [] as { id, at, radius, figure } (id)}
  {#if draft && id === draft.knob?.id}
    <Pin at={knobAt(draft, at, camera)}>
      <span class={['knob', { held: id === draft.held }]} style:width="{KNOB}px" data-knob>
        <Icon path={mdiRotateRight} />
      </span>
    </Pin>
    <!-- A man's ghost is handle enough, until he is held. -->
  {:else if figure === null || id === draft?.held}
    <Pin at={camera.toScreen(at)}>
      <span
        class={['handle', { held: id === draft?.held }]}
        style:width="{Math.max(2 * radius * camera.lens.scaleAt(at) + 8, 28)}px"
      ></span>
    </Pin>
  {/if}
{/each}

{#if cursor}
  <Pin at={camera.toScreen(cursor)}><span class="cursor"></span></Pin>
{/if}

<style>
  span {
    aspect-ratio: 1;
    border-radius: 50%;
  }

  .handle {
    border: 2px dashed #fff;
  }

  .knob {
    display: grid;
    place-items: center;
    background: var(--paper);
    color: var(--ink);
    box-shadow: 0 1px 4px #000a;
    pointer-events: auto;

    &::before {
      content: '';
      position: absolute;
      inset: -6px;
      border-radius: 50%;
    }
  }

  .held {
    border: 3px solid var(--brass);
  }

  .point {
    width: 9px;
    border: 2px solid var(--ink);
    background: #fff;
  }

  .cursor {
    width: 26px;
    border: 3px solid #1565d8;
    background: radial-gradient(#1565d8 2px, transparent 3px);
    box-shadow: 0 0 0 2px #fff;
  }
</style>
