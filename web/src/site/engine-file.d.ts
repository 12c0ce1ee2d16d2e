/** The names of two files in the site. `vite.site.config.ts` supplies them. */
declare module 'tinwar-engine' {
  export const engineFile: string;
  /** The engine's answer to `GET /catalogue`. */
  export const catalogueFile: string;
}
