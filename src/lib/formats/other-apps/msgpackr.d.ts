// The build that makes no functions from text, which the page's policy forbids, ships no types.
declare module 'msgpackr/unpack-no-eval' {
  export { addExtension, Unpackr } from 'msgpackr';
}
