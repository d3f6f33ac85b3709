/**
 * Points on the table, in inches. These only serve drawing: the server judges what is legal.
 * @typedef {[x: number, y: number]} Point
 * @typedef {[x: number, y: number, facing: number]} Pose
 * @typedef {Point | Pose} Place
 */

/** @param {Place} a @param {Place} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @param {Place[]} points @returns {Point} */
export function centreOf(points) {
  const mean = (/** @type {0 | 1} */ axis) =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** @param {Place[]} points */
export const lengthOf = (points) =>
  points.slice(1).reduce((sum, point, index) => sum + distance(points[index], point), 0);

/** The pose a `share` of the way along a path. @param {Pose[]} path @param {number} share
 * @returns {Pose} */
export function along(path, share) {
  let left = lengthOf(path) * share;
  for (let leg = 1; leg < path.length; leg++) {
    const [from, to] = [path[leg - 1], path[leg]];
    const length = distance(from, to);
    if (left < length) {
      const part = left / length;
      return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part, to[2]];
    }
    left -= length;
  }
  return path[path.length - 1];
}

/** @param {Pose} pose @param {Point} centre @param {number} degrees @returns {Pose} */
export function turnedAbout([x, y, facing], [cx, cy], degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const [dx, dy] = [x - cx, y - cy];
  return [cx + dx * cos - dy * sin, cy + dx * sin + dy * cos, (facing + degrees + 360) % 360];
}

/** SVG path data for a line. @param {Place[]} points */
export const lineThrough = (points) => `M${points.map(([x, y]) => `${x} ${y}`).join("L")}`;

/** SVG path data for a polygon. @param {Place[]} points */
export const ringThrough = (points) => `${lineThrough(points)}Z`;

/** An SVG transform. @param {Pose} pose */
export const posed = ([x, y, facing]) => `translate(${x} ${y}) rotate(${facing})`;
