/** The name of the engine's file in the site. `vite.site.config.ts` supplies it. */
declare module 'tinwar-engine' {
  const name: string;
  export default name;
}
