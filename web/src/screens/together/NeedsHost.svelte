<!-- @component On the site, in place of a link: why there is none, and how to get a host. -->
<script lang="ts">
  /** Where the program can be had, if whoever built the site has said. */
  const address: string | undefined = import.meta.env.VITE_PROGRAM_URL;
</script>

<strong>To invite another device, you need a host.</strong>
That is a computer on your network with the Tinwar program.
{#if address}
  <a href={address} target="_blank" rel="noreferrer">Get the program here.</a>
{:else}
  To get it, ask whoever gave you this site for Tinwar's source folder. Install
  <a href="https://rustup.rs" target="_blank" rel="noreferrer">Rust</a> and
  <a href="https://nodejs.org" target="_blank" rel="noreferrer">Node.js</a>, and run
  <code>cargo install --locked --path .</code> in that folder.
{/if}
Then run <code>tinwar serve --lan</code>, and press Invite there.
<strong>Save everything</strong>, on the home screen, makes a file that takes your battles to it.

<style>
  code {
    display: inline-block;
  }

  a {
    color: inherit;
  }
</style>
