<!-- @component Chooses the paper and the parts of a pack, shows its pages, and prints or saves it. -->
<script lang="ts">
  import { mdiDownload, mdiPrinterOutline } from '@mdi/js';
  import { refusalOf } from '../../api/client';
  import type { Printer } from '../../api/print';
  import type { PackPart } from '../../api/types';
  import Check from '../../widgets/Check.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { download } from '../../widgets/download';
  import Icon from '../../widgets/Icon.svelte';
  import Segments from '../../widgets/Segments.svelte';
  import { PAPERS, usualPaper } from './paper';

  type Props = { name: string; printer: Printer; parts: PackPart[]; onclose: () => void };
  let { name, printer, parts, onclose }: Props = $props();

  const LABELS: Record<PackPart, string> = {
    campaign: 'Campaign sheet',
    reference: 'Quick reference',
    map: 'Set-up map',
    briefings: 'Briefings',
    rosters: 'Rosters',
    tokens: 'Tokens',
    measures: 'Move sticks and templates',
  };
  /** In pixels: the wider paper, and a little of the desk that it lies on. */
  const DESK = 860;

  let paper = $state(usualPaper.get());
  let leftOut = $state<PackPart[]>([]);
  const wanted = $derived(parts.filter((part) => !leftOut.includes(part)));
  let pack = $state('');
  let isReady = $state(false);
  let problem = $state('');
  let frame = $state<HTMLIFrameElement>();
  let width = $state(DESK);

  function toggle(part: PackPart) {
    leftOut = leftOut.includes(part) ? leftOut.filter((it) => it !== part) : [...leftOut, part];
  }

  function choose(id: string) {
    paper = PAPERS.find((it) => it.id === id)?.id ?? paper;
    usualPaper.set(paper);
  }

  $effect(() => {
    let isLatest = true;
    [pack, problem, isReady] = ['', '', false];
    if (wanted.length === 0) return;
    printer({ paper, parts: wanted }).then(
      (html) => isLatest && (pack = html),
      (error: unknown) => isLatest && (problem = refusalOf(error).text),
    );
    return () => (isLatest = false);
  });
</script>

<Dialog title="The print pack" size="wide" {onclose}>
  <div class="choices">
    {#each parts as part (part)}
      <Check label={LABELS[part]} checked={wanted.includes(part)} onchange={() => toggle(part)} />
    {/each}
  </div>
  <div class="buttons">
    <Segments label="Paper" choices={PAPERS} chosen={paper} onchoose={choose} />
    <button
      type="button"
      disabled={!pack}
      onclick={() => download(`${name} print pack.html`, new Blob([pack], { type: 'text/html' }))}
    >
      <Icon path={mdiDownload} /> Save
    </button>
    <button
      type="button"
      class="primary"
      disabled={!isReady}
      onclick={() => frame?.contentWindow?.print()}
    >
      <Icon path={mdiPrinterOutline} /> Print
    </button>
  </div>
  {#if problem}
    <p class="problem" role="alert">{problem}</p>
  {:else}
    <small>Print at 100%, or “actual size”, so that the sticks measure true.</small>
  {/if}
  <div class="desk" bind:clientWidth={width}>
    {#if pack}
      <iframe
        bind:this={frame}
        title="The pages"
        sandbox="allow-same-origin allow-modals"
        srcdoc={pack}
        width={DESK}
        style:--scale={width / DESK}
        onload={() => (isReady = true)}
      ></iframe>
    {/if}
  </div>
</Dialog>

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
    margin: -6px 0;
  }

  .desk {
    position: relative;
    height: 50dvh;
    overflow: hidden;
    border-radius: 10px;
    background: #d9d2c0;
  }

  iframe {
    position: absolute;
    height: calc(100% / var(--scale));
    border: 0;
    scale: var(--scale);
    transform-origin: 0 0;
  }
</style>
