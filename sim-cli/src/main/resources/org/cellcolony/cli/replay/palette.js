// How colonies look: eight colours times eight shapes.

const TURN = 2 * Math.PI;
const INK = {
  ground: '#11161e',
  grid: '#1a212c',
  border: '#3a4557',
  food: '#b9b596',
  dim: '#9aa5b6',
  bright: '#ffffff',
  wall: '#3b4556',
  wallRim: '#6b7890',
  slow: '#7fd6e0',
  harm: '#ff7a8a',
  heal: '#9dffb0',
  taunt: '#ffd966',
};

/** Okabe and Ito's colours, with white for their black on this dark ground. A colony with such a name gets its own. */
const COLOURS = [
  { name: 'red', value: '#d55e00' },
  { name: 'blue', value: '#56b4e9' },
  { name: 'green', value: '#009e73' },
  { name: 'yellow', value: '#f0e442' },
  { name: 'purple', value: '#cc79a7' },
  { name: 'orange', value: '#e69f00' },
  { name: 'navy', value: '#0072b2' },
  { name: 'white', value: '#f2f2f2' },
];

function circle(pen, x, y, radius) {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, TURN);
}

/** A shape whose corners take turns at the given distances, in radii. The first lies a part of a turn from the top. */
function polygon(corners, distances, firstTurn = 0) {
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = TURN * (firstTurn + corner / corners);
    const distance = distances[corner % distances.length];
    return [Math.sin(angle) * distance, -Math.cos(angle) * distance];
  });
  return (pen, x, y, radius) => {
    pen.moveTo(x + points.at(-1)[0] * radius, y + points.at(-1)[1] * radius);
    for (const [dx, dy] of points) pen.lineTo(x + dx * radius, y + dy * radius);
  };
}

const SHAPES = [
  circle,
  polygon(4, [1.2], 1 / 8),
  polygon(3, [1.3]),
  polygon(4, [1.25]),
  polygon(6, [1.45, 0.5]),
  polygon(10, [1.35, 0.6]),
  polygon(3, [1.3], 1 / 2),
  polygon(8, [1.45, 0.5], 1 / 8),
];

/** For each colony its name, colour, shape, and the dashes of its line in the chart. */
function styleColonies(colonies) {
  const free = new Set(Array(COLOURS.length * SHAPES.length).keys());
  const claim = slot => (free.delete(slot) ? slot : undefined);
  const named = colonies.map(({ name }) => claim(COLOURS.findIndex(colour => colour.name === name.toLowerCase())));
  return colonies.map(({ name, isNeutral }, index) => {
    const slot = named[index] ?? claim(free.values().next().value);
    const round = Math.floor(slot / COLOURS.length);
    const dash = round === 0 ? [] : [2 * round, 3];
    return { name, isNeutral, colour: COLOURS[slot % COLOURS.length].value, shape: SHAPES[round], dash };
  });
}
