// The library's SVG, taken apart for the page. There the squares must stay put whatever the title
// and the legend say, so each of these gets a place of its own.

/** @import { Square } from './board.mjs' */

const SVG = 'http://www.w3.org/2000/svg';

/** Past this many bytes a picture would hold the page up. */
const LARGEST = 2_000_000;

/** The side of a square, and the width of a hexagon, in the units of the squares. */
export const SIDE = 40;

/** The room for coordinates, above the squares and beside them. */
const MARGIN = 24;

/**
 * @typedef {object} Picture
 * @property {SVGSVGElement} board The squares, with their coordinates.
 * @property {SVGSVGElement} squares Inside that, in units of their own.
 * @property {SVGSVGElement[]} legend Its entries.
 */

/**
 * @param {Element} element
 * @param {Record<string, string | number>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
}

/**
 * @template {keyof SVGElementTagNameMap} Name
 * @param {Name} name
 * @param {Record<string, string | number>} attributes
 */
export function shape(name, attributes) {
  const element = document.createElementNS(SVG, name);
  setAttributes(element, attributes);
  return element;
}

/**
 * @param {Element[]} elements
 * @param {[x: number, y: number, width: number, height: number]} box The part to show.
 */
function framed(elements, box) {
  const svg = shape('svg', { viewBox: box.join(' '), width: box[2], height: box[3] });
  svg.style.setProperty('--width', `${box[2]}px`);
  svg.append(...elements);
  return svg;
}

/**
 * Each entry of a legend gets a frame of its own, so that a narrow page wraps and need not shrink it.
 * @param {Element[]} entries
 */
function framedApart(entries) {
  const ruler = document.body.appendChild(shape('svg', { class: 'legend' }));
  ruler.append(...entries);
  const boxes = entries.map((entry) => /** @type {SVGGElement} */ (entry).getBBox());
  ruler.remove();
  return boxes.flatMap(({ x, y, width, height }, i) =>
    width ? [framed([entries[i]], [x - 3, y - 3, width + 6, height + 6])] : [],
  );
}

/**
 * Undefined if there is no picture, or one too large to show.
 * @param {string} text
 * @returns {Picture | undefined}
 */
export function parsePicture(text) {
  if (!text || text.length > LARGEST) return undefined;
  const page = new DOMParser().parseFromString(text, 'image/svg+xml').querySelector('svg');
  const squares = page?.querySelector('svg');
  const placing = squares?.parentElement;
  if (!page || !squares || !(placing instanceof SVGGElement)) return undefined;

  const [title, definitions, , , ...rest] = page.children; // the two left out: paper and heading
  const end = rest.indexOf(placing) + 1;
  const [x, y, scale] = (placing.getAttribute('transform')?.match(/[\d.]+/g) ?? []).map(Number);
  const [width, height] = [squares.width, squares.height].map((side) => side.baseVal.value * scale);
  const board = framed(
    [definitions, ...rest.slice(0, end)],
    [x - MARGIN, y - MARGIN, width + MARGIN + 1, height + MARGIN + 1],
  );
  board.setAttribute('role', 'img');
  board.setAttribute('aria-label', title.textContent ?? '');
  return { board, squares, legend: framedApart(rest.slice(end)) };
}

/**
 * Where a picture has its cells, in the units of the squares.
 * @typedef {object} Cells
 * @property {(square: Square) => number[]} centreOf
 * @property {(square: Square) => string} outlineOf
 * @property {(x: number, y: number) => Square | undefined} at
 */

/**
 * Hexagons are read from the picture: each is a path that begins at its centre.
 * @param {SVGSVGElement} squares
 * @param {[rows: number, cols: number]} size
 * @returns {Cells}
 */
export function cellsOf(squares, [rows, cols]) {
  const hexagons = [...squares.querySelectorAll(':scope > g:first-child > path')];
  const outlines = Array.from({ length: rows * cols }, (_, i) => {
    const centre = [i % cols, Math.floor(i / cols)].map((index) => (index + 0.5) * SIDE);
    return hexagons[i]?.getAttribute('d') ?? `M${centre.join(' ')}m-20 -20h40v40h-40z`;
  });
  const centres = outlines.map((outline) => outline.slice(1).split(/[ m]/, 2).map(Number));
  /** @type {(dx: number, dy: number) => number} */
  const distance = hexagons.length ? Math.hypot : (dx, dy) => Math.max(Math.abs(dx), Math.abs(dy));
  return {
    centreOf: ([row, col]) => centres[row * cols + col],
    outlineOf: ([row, col]) => outlines[row * cols + col],
    at(x, y) {
      const distances = centres.map((centre) => distance(centre[0] - x, centre[1] - y));
      const least = Math.min(...distances);
      const i = distances.indexOf(least);
      return least > (hexagons.length ? 0.6 : 0.5) * SIDE
        ? undefined
        : [Math.floor(i / cols), i % cols];
    },
  };
}
