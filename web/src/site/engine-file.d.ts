/** The address of the compiled engine. `vite.site.config.ts` says where the file is. */
declare module 'tinwar-engine' {
  const address: string;
  export default address;
}
