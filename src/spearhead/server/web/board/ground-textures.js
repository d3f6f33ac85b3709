/** Brushes that scatter scenery over a canvas, whose units are inches. */

/**
 * @typedef {object} Ground
 * @property {CanvasRenderingContext2D} pen
 * @property {number} width
 * @property {number} height
 * @property {(low: number, high: number) => number} between A seeded random number.
 * @typedef {(ground: Ground) => void} Brush
 */

const TURN = 2 * Math.PI;

/** Draw about the origin at random spots and angles, `density` times in 100 square inches.
 * @param {number} density @param {Brush} draw @returns {Brush} */
const scattered = (density, draw) => (ground) => {
  const { pen, width, height, between } = ground;
  for (let left = (density * width * height) / 100; left > 0; left--) {
    pen.save();
    pen.translate(between(0, width), between(0, height));
    pen.rotate(between(0, TURN));
    pen.beginPath();
    draw(ground);
    pen.restore();
  }
};

/** Soft patches. @param {string} colour Six hex digits. @param {number} density @param {number} size */
export const clouds = (colour, density, size) =>
  scattered(density, ({ pen, between }) => {
    const radius = between(size / 3, size);
    const fade = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
    fade.addColorStop(0, `${colour}66`);
    fade.addColorStop(1, `${colour}00`);
    pen.scale(1, between(0.5, 1));
    pen.fillStyle = fade;
    pen.fillRect(-radius, -radius, 2 * radius, 2 * radius);
  });

/** @param {string} colour @param {number} density @param {number} size */
export const specks = (colour, density, size) =>
  scattered(density, ({ pen, between }) => {
    pen.ellipse(0, 0, between(size / 2, size), between(size / 3, size / 1.5), 0, 0, TURN);
    pen.fillStyle = colour;
    pen.fill();
  });

/** Wandering cracks, lit from within if there is a `glow`.
 * @param {string} colour @param {number} density @param {string} [glow] */
export const cracks = (colour, density, glow) =>
  scattered(density, ({ pen, between }) => {
    Object.assign(pen, { strokeStyle: colour, lineCap: "round" });
    if (glow) Object.assign(pen, { shadowColor: glow, shadowBlur: 10 });
    const steps = Math.round(between(6, 16));
    for (let step = 0; step < steps; step++) {
      const length = between(0.15, 0.45);
      pen.lineWidth = 0.015 + 0.06 * Math.sin((step / steps) * Math.PI);
      pen.stroke(new Path2D(`M0 0H${length}`));
      pen.translate(length, 0);
      pen.rotate(between(-0.8, 0.8));
    }
  });

/** @param {string} colour @param {number} density */
export const tufts = (colour, density) =>
  scattered(density, ({ pen, between }) => {
    for (let blade = 0; blade < 6; blade++) {
      pen.moveTo(0, 0);
      pen.quadraticCurveTo(between(-0.1, 0.1), -0.1, between(-0.2, 0.2), between(-0.3, -0.1));
    }
    Object.assign(pen, { strokeStyle: colour, lineWidth: 0.03 }).stroke();
  });

/** @param {string} colour @param {number} density */
export const stones = (colour, density) =>
  scattered(density, ({ pen, between }) => {
    const size = between(0.06, 0.24);
    for (let corner = 0; corner < 6; corner++) {
      pen.lineTo(between(size / 1.6, size), 0);
      pen.rotate(TURN / 6);
    }
    Object.assign(pen, {
      fillStyle: colour,
      shadowColor: "#0007",
      shadowBlur: 3,
      shadowOffsetY: 2,
    });
    pen.fill();
  });

/** Half-buried ribs. @param {string} colour @param {number} density */
export const bones = (colour, density) =>
  scattered(density, ({ pen, between }) => {
    const ribs = Math.round(between(3, 6));
    pen.moveTo(-0.2, 0);
    pen.lineTo(ribs * 0.2, 0);
    for (let rib = 0; rib < ribs; rib++) {
      const [x, span] = [rib * 0.2, 0.45 - rib * 0.05];
      pen.moveTo(x + 0.15, -span);
      pen.quadraticCurveTo(x - 0.15, 0, x + 0.15, span);
    }
    Object.assign(pen, { strokeStyle: colour, lineWidth: 0.06, lineCap: "round" }).stroke();
  });

/** Lines that the wind has left across the whole table. @param {string} colour @returns {Brush} */
export const dunes =
  (colour) =>
  ({ pen, width, height, between }) => {
    for (let y = -8; y < height; y += between(0.4, 1.1)) {
      pen.beginPath();
      for (let x = 0; x <= width; x += 0.25) {
        pen.lineTo(x, y + x / 6 + Math.sin(x / 2.2 + y / 2) * 0.6 + Math.sin(x + y) * 0.1);
      }
      Object.assign(pen, { strokeStyle: colour, lineWidth: between(0.03, 0.14) }).stroke();
    }
  };

/** Courses of flagstones, some of them missing. @param {number} size @returns {Brush} */
export const paving =
  (size) =>
  ({ pen, width, height, between }) => {
    for (let y = 0; y < height; y += size) {
      for (let x = -between(0, size), long = 0; x < width; x += long) {
        long = size * between(1, 1.9);
        if (between(0, 1) < 0.12) continue;
        pen.beginPath();
        pen.roundRect(x + 0.04, y + 0.04, long - 0.08, size - 0.08, 0.08);
        pen.fillStyle = `rgb(255 250 240 / ${between(0.03, 0.09)})`;
        pen.fill();
      }
    }
  };
