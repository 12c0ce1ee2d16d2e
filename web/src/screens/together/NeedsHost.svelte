<!-- @component On the site, in place of a link: why there is none, and how to get a host. -->
<script lang="ts">
  /** Where the program can be had, if whoever built the site has said. */
  const address: string | undefined = import.meta.env.VITE_PROGRAM_URL;
</script>

<strong>To invite another device, you need a host.</strong>
That is a computer on your network with
{#if address}<a href={address} target="_blank" rel="noreferrer">the Tinwar program</a>{:else}the
  Tinwar program{/if}
installed. Run <code>tinwar serve --lan</code> on it, and press Invite there.
<strong>Save everything</strong>, on the home screen, makes a file that takes your games to it.

<style>
  code {
    white-space: nowrap;
  }

  a {
    color: inherit;
  }
</style>
