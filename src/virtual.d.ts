declare module 'virtual:bundled-worlds' {
  export interface BundledWorld {
    id: string;
    name: string;
    description?: string;
    cover?: string;
    tags?: string[];
    /** Its folder in the built app, and its files' paths inside that. */
    folder: string;
    assets: string[];
    revision: string;
  }
  const worlds: BundledWorld[];
  export default worlds;
}
