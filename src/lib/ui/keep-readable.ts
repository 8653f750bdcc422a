// Most cards are drawn for a dark page. Where an author chose only one of a text's colour and its
// background, and the theme makes the pair unreadable, the text is darkened or lightened.
import { memoText } from '$lib/base/memo';
import type { MessageLook } from './foreign-look';

type Color = [red: number, green: number, blue: number, alpha: number];

const [BLACK, WHITE]: [Color, Color] = [
  [0, 0, 0, 1],
  [255, 255, 255, 1],
];
const LEAST_CONTRAST = 4.6;
const MOST_ELEMENTS = 3000;
const STOP = /(?:rgba?|color|oklab|oklch)\([^()]*\)/g;

let pixel: OffscreenCanvasRenderingContext2D | null | undefined;

/** A canvas reads every notation that the browser has. */
const colorOf = memoText((css): Color => {
  pixel ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!pixel) return BLACK;
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = css;
  pixel.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = pixel.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
});

const over = (top: Color, under: Color, share = top[3]): Color =>
  under.map((part, i) => (i < 3 ? part + ((top[i] ?? 0) - part) * share : 1)) as Color;

function luminance(color: Color): number {
  const linear = (part: number): number =>
    part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  const [red = 0, green = 0, blue = 0] = color.map((part) => linear(part / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

const contrast = (a: Color, b: Color): number =>
  Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));

function readableOn(ground: Color, ink: Color): string {
  const pole = contrast(BLACK, ground) > contrast(WHITE, ground) ? BLACK : WHITE;
  const steps = [0.2, 0.4, 0.6, 0.7, 0.8, 0.9].map((share) => over(pole, ink, share));
  const best = steps.find((it) => contrast(it, ground) >= LEAST_CONTRAST * 1.4) ?? pole;
  return `rgb(${best.slice(0, 3).join(' ')})`;
}

/** Behind an element's text. A gradient counts as the mean of its stops. */
function groundOf({ backgroundColor, backgroundImage }: CSSStyleDeclaration, under: Color): Color {
  const ground = over(colorOf(backgroundColor), under);
  return (backgroundImage.replace(/url\(".*?"\)/g, '').match(STOP) ?? [])
    .map((stop) => over(colorOf(stop), ground))
    .reduce((mean, stop, i) => over(stop, mean, 1 / (i + 1)), ground);
}

const hasText = ({ childNodes }: Element): boolean =>
  [...childNodes].some((node) => node instanceof Text && node.data.trim());

/** Returns a function that puts the author's colours back. */
export function keepReadable(root: Element, look: MessageLook): () => void {
  const changes: [Element, string][] = [];
  const page = colorOf(look.page);
  let left = MOST_ELEMENTS;

  /** `other` is what the ground would be on the opposite page. If they agree, the author chose it. */
  function visit(element: Element, under: Color, other: Color, isUnderChange: boolean): void {
    if (left-- < 0 || element instanceof SVGElement) return;
    const style = getComputedStyle(element);
    if (style.backgroundClip === 'text' || /^url[^,]*$/.test(style.backgroundImage)) return;
    const [ground, otherGround] = [groundOf(style, under), groundOf(style, other)];
    const color = colorOf(style.color);
    const ink = over(color, ground);
    const isChosen = contrast(ground, otherGround) < 1.3 && style.color !== look.text;
    const isFaint = !isChosen && color[3] > 0 && contrast(ink, ground) < LEAST_CONTRAST;
    const isChanged = isFaint && hasText(element);
    if (isChanged) changes.push([element, readableOn(ground, ink)]);
    else if (isUnderChange) changes.push([element, style.color]);
    for (const child of element.children) visit(child, ground, otherGround, isChanged);
  }

  visit(root, page, luminance(page) > 0.5 ? BLACK : WHITE, false);
  // As animations, they leave the markup as its scripts expect it.
  const held = changes.map(([element, color]) => element.animate({ color }, { fill: 'forwards' }));
  return () => held.forEach((animation) => animation.cancel());
}
