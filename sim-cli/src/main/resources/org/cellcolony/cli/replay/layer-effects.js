// Brief marks for events. They depend on the tick alone, so they also show when paused or scrubbed.

/** Simulated seconds, at speeds of up to 1. */
const EFFECT_SECONDS = 0.6;
const MOST_DRAWN_EFFECTS = 3000;
/** A blow across a gap of more than this many of the striker's radii is a shot. */
const SHOT_RADII = 3;

function drawEffects(pen, scene) {
  const { camera, tick, speed, colonies } = scene;
  const { effects, header } = scene.recording;
  const lifeTicks = Math.max(1, (EFFECT_SECONDS * Math.sqrt(Math.max(1, speed))) / header.tickSeconds);
  const oldest = lastAtMost(effects.tick, tick - lifeTicks) + 1;
  let drawn = 0;
  for (let row = lastAtMost(effects.tick, tick); row >= oldest && drawn < MOST_DRAWN_EFFECTS; row--) {
    const effect = placeEffect(scene, row);
    if (!camera.shows(effect.x, effect.y, 3 * effect.radius + Math.hypot(effect.dx, effect.dy))) continue;
    effect.age = (tick - effects.tick[row]) / lifeTicks;
    effect.colour = colonies[effects.colony[row]]?.colour ?? INK.dim;
    drawEffect(pen, effect);
    drawn++;
  }
}

/** The event's kind, except that shots are told from other blows, and kills from other deaths. */
function effectKind({ effects, header }, row) {
  const kind = header.eventKinds[effects.kind[row]];
  if (header.causes[effects.cause[row]] === 'killed') return 'killed';
  if (kind !== 'struck') return kind;
  const gap = Math.hypot(effects.dx[row], effects.dy[row]) - effects.radius[row] - effects.otherRadius[row];
  return gap > SHOT_RADII * effects.radius[row] ? 'shot' : kind;
}

/** In pixels. The offset leads to the other cell. */
function placeEffect(scene, row) {
  const { camera, recording } = scene;
  const { effects, scenery } = recording;
  const kind = effectKind(recording, row);
  const objective = kind === 'objective_taken' ? scenery.objectives[effects.objective[row]] : undefined;
  return {
    kind,
    x: camera.screenX(objective?.x ?? effects.x[row]),
    y: camera.screenY(objective?.y ?? effects.y[row]),
    radius: drawnRadius(scene, objective?.radius ?? effects.radius[row]),
    dx: effects.dx[row] * camera.scale,
    dy: effects.dy[row] * camera.scale,
    otherRadius: drawnRadius(scene, effects.otherRadius[row]),
  };
}

/** Takes lengths in pixels, and an age from 0 to 1. */
function drawEffect(pen, effect) {
  const { kind, x, y, radius, age, colour } = effect;
  pen.globalAlpha = 1 - age * age;
  pen.lineWidth = clamp(radius / 4, 0.6, 2.5);
  pen.lineCap = pen.lineJoin = 'round';
  pen.strokeStyle = { struck: INK.bright, healed: INK.heal, harmed: INK.harm }[kind] ?? colour;
  pen.beginPath();
  switch (kind) {
    case 'struck':
      // Thin, since a melee piles up dozens.
      pen.lineWidth = clamp(radius / 8, 0.6, 1.5);
      traceBlow(pen, effect);
      break;
    case 'shot':
      traceShot(pen, effect);
      break;
    case 'healed':
      tracePlus(pen, x + radius, y - radius * (1 + age), clamp(radius * 0.6, 2, 8));
      break;
    case 'harmed':
      traceBurst(pen, x, y, radius * (1 + 0.5 * age));
      break;
    case 'objective_taken':
      for (const start of [0.8, 1.2]) circle(pen, x, y, radius * (start + 0.6 * age));
      break;
    case 'split':
      circle(pen, x, y, radius * (1.2 + 1.6 * age));
      break;
    case 'killed':
      traceRays(pen, x, y, 4, 0, radius * (1.2 + 0.6 * age));
      break;
    case 'died':
      traceDashedRing(pen, x, y, radius * (1.3 - 0.5 * age));
      break;
    default:
      pen.rect(x - 1.5 * radius, y - 1.5 * radius, 3 * radius, 3 * radius);
  }
  pen.stroke();
}

/** A line from the striker's rim to the near side of the cell that it hit. Returns that end. */
function traceReach(pen, { x, y, dx, dy, radius, otherRadius }) {
  const share = length => Math.min(length / (radius + otherRadius), (0.8 * length) / Math.hypot(dx, dy));
  const hit = [x + dx * (1 - share(otherRadius)), y + dy * (1 - share(otherRadius))];
  pen.moveTo(x + dx * share(radius), y + dy * share(radius));
  pen.lineTo(...hit);
  return hit;
}

function traceBlow(pen, effect) {
  const { age } = effect;
  const size = Math.min(effect.radius, effect.otherRadius);
  traceRays(pen, ...traceReach(pen, effect), 8, size * (0.25 + 0.4 * age), size * (0.6 + 0.4 * age));
}

function traceShot(pen, effect) {
  const [hitX, hitY] = traceReach(pen, effect);
  const length = Math.max(4, 0.8 * effect.radius);
  for (const side of [-1, 1]) {
    const angle = Math.atan2(effect.dy, effect.dx) + (side * TURN) / 14;
    pen.moveTo(hitX, hitY);
    pen.lineTo(hitX - Math.cos(angle) * length, hitY - Math.sin(angle) * length);
  }
}

function tracePlus(pen, x, y, arm) {
  pen.moveTo(x - arm, y);
  pen.lineTo(x + arm, y);
  pen.moveTo(x, y - arm);
  pen.lineTo(x, y + arm);
}

const traceBurst = polygon(8, [1.9, 0.8], 1 / 8);

function traceRays(pen, x, y, count, inner, outer) {
  for (let ray = 0; ray < count; ray++) {
    const angle = TURN * (ray / count + 1 / 8);
    pen.moveTo(x + Math.cos(angle) * inner, y + Math.sin(angle) * inner);
    pen.lineTo(x + Math.cos(angle) * outer, y + Math.sin(angle) * outer);
  }
}

function traceDashedRing(pen, x, y, radius) {
  for (let dash = 0; dash < 6; dash++) {
    const angle = (TURN * dash) / 6;
    pen.moveTo(x + Math.cos(angle) * radius, y + Math.sin(angle) * radius);
    pen.arc(x, y, radius, angle, angle + TURN / 14);
  }
}
