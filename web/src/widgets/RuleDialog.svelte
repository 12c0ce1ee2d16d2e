<script lang="ts">
  import { refusalOf, server } from '../api/client';
  import Dialog from './Dialog.svelte';
  import { rulePage } from './rules.svelte';

  let { rulebook }: { rulebook: string } = $props();

  const close = () => (rulePage.openAt = null);
  $effect(() => close);

  /** The page has nothing else to take the keyboard, and a wide table scrolls by itself. */
  function letKeysScroll(page: HTMLElement) {
    for (const part of [page, ...page.querySelectorAll('table')]) part.tabIndex = 0;
  }

  function turnToRule(page: HTMLElement) {
    const rule = rulePage.openAt && page.querySelector(`#${CSS.escape(rulePage.openAt)}`);
    if (!rule) return;
    const passage = rule.closest('li, p') ?? rule;
    passage.classList.add('sought');
    // The pictures above it take up no room until they are decoded.
    const pictures = [...page.querySelectorAll('img')].map((picture) => picture.decode());
    void Promise.allSettled(pictures).then(() => passage.scrollIntoView());
  }
</script>

{#if rulePage.openAt !== null}
  <Dialog title="The rules" size="wide" onclose={close}>
    {#await server.rules(rulebook) then { title, html }}
      <article aria-label={title} {@attach turnToRule} {@attach letKeysScroll}>
        <!-- eslint-disable-next-line svelte/no-at-html-tags -- the project's own Markdown -->
        {@html html}
      </article>
    {:catch error}
      <p class="problem" role="alert">{refusalOf(error).text}</p>
    {/await}
  </Dialog>
{/if}

<style>
  article {
    line-height: 1.5;

    :global {
      h1 {
        font-size: 1.3rem;
      }

      h2,
      h3 {
        margin-top: 1.3em;
      }

      p,
      li,
      table {
        margin: 0.7em 0;
      }

      ul,
      ol {
        padding-left: 1.5em;
        list-style: revert;
      }

      table {
        display: block;
        overflow-x: auto;
        border-collapse: collapse;
      }

      th,
      td {
        padding: 4px 10px;
        border: 1px solid var(--line);
        text-align: left;
      }

      /* The options, whose last column would be off the side of a phone. */
      @media (width < 600px) {
        table:has(td:nth-child(4)):has(td:first-child code) {
          thead {
            display: none;
          }

          tbody,
          td {
            display: block;
          }

          tr {
            display: flex;
            flex-wrap: wrap;
            gap: 0 1em;
            padding: 6px 0;
            border-top: 1px solid var(--line);
          }

          td {
            padding: 0;
            border: 0;
          }

          td:first-child {
            font-weight: 700;
          }

          td:last-child {
            flex-basis: 100%;
          }
        }
      }

      img {
        display: block;
        max-width: 100%;
        margin: auto;
      }

      .ruling {
        color: var(--warning);
      }

      .sought {
        border-radius: 2px;
        background: var(--caution);
        box-shadow: 0 0 0 6px var(--caution);
        scroll-margin: 40px;
      }
    }
  }
</style>
