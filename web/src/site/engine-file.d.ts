/** The names of three files in the site. `vite.site.config.ts` supplies them. */
declare module 'tinwar-engine' {
  export const engineFile: string;
  /** The engine's answer to `GET /catalogue`. */
  export const catalogueFile: string;
  /** What makes a PDF. It is fetched only when someone prints. */
  export const typesetterFile: string;
}
