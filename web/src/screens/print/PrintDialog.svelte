<!-- @component Chooses the paper and the parts of a pack, shows its pages, and saves it as a PDF. -->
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
  const ADVICE = 'Print it at 100%, or “actual size”, so that the sticks measure true.';
  const INSTEAD =
    'You can print from the browser instead. Some browsers change the size, so check the 10\u00a0cm bar with a ruler.';
  /** In pixels: the wider paper, and a little of the desk that it lies on. */
  const DESK = 860;

  let paper = $state(usualPaper.get());
  let leftOut = $state<PackPart[]>([]);
  const wanted = $derived(parts.filter((part) => !leftOut.includes(part)));
  let pack = $state('');
  let isReady = $state(false);
  let problem = $state('');
  let isMaking = $state(false);
  /** Why there is no PDF. The browser can still print the pages that are shown. */
  let setback = $state('');
  let frame = $state<HTMLIFrameElement>();
  let width = $state(DESK);

  function toggle(part: PackPart) {
    leftOut = leftOut.includes(part) ? leftOut.filter((it) => it !== part) : [...leftOut, part];
  }

  function choose(id: string) {
    paper = PAPERS.find((it) => it.id === id)?.id ?? paper;
    usualPaper.set(paper);
  }

  async function savePdf() {
    // The button stays enabled, so that it keeps the keyboard's focus.
    if (isMaking) return;
    [isMaking, setback] = [true, ''];
    try {
      download(`${name} print pack.pdf`, await printer({ paper, parts: wanted }, 'pdf'));
    } catch (error) {
      setback = refusalOf(error).text;
    } finally {
      isMaking = false;
    }
  }

  $effect(() => {
    let isLatest = true;
    [pack, problem, setback, isReady] = ['', '', '', false];
    if (wanted.length === 0) return;
    printer({ paper, parts: wanted }, 'html')
      .then((file) => file.text())
      .then(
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
    <div class="paper">
      <Segments label="Paper" choices={PAPERS} chosen={paper} onchoose={choose} />
    </div>
    <button type="button" class="primary" disabled={!pack} onclick={savePdf}>
      <Icon path={mdiDownload} />
      Save as PDF
    </button>
  </div>
  {#if problem}
    <p class="problem" role="alert">{problem}</p>
  {:else if setback}
    <p class="problem" role="alert">{setback} {INSTEAD}</p>
    <div class="buttons">
      <button
        type="button"
        onclick={() => download(`${name} print pack.html`, new Blob([pack], { type: 'text/html' }))}
      >
        <Icon path={mdiDownload} /> Save as a web page
      </button>
      <button type="button" disabled={!isReady} onclick={() => frame?.contentWindow?.print()}>
        <Icon path={mdiPrinterOutline} /> Print from the browser
      </button>
    </div>
  {:else}
    <small role="status">{isMaking ? 'Making the PDF…' : ADVICE}</small>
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

  .paper {
    min-width: 8.5rem;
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
