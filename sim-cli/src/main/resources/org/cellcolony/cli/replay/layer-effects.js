// Brief marks for events. They depend on the tick alone, so they also show when paused or scrubbed.

/** Simulated seconds, at speeds of up to 1. */
const EFFECT_SECONDS = 0.6;
const MOST_DRAWN_EFFECTS = 3000;

function drawEffects(pen, scene) {
  const { camera, tick, speed, colonies } = scene;
  const { effects, header } = scene.recording;
  const lifeTicks = Math.max(1, (EFFECT_SECONDS * Math.sqrt(Math.max(1, speed))) / header.tickSeconds);
  const oldest = lastAtMost(effects.tick, tick - lifeTicks) + 1;
  let drawn = 0;
  for (let row = lastAtMost(effects.tick, tick); row >= oldest && drawn < MOST_DRAWN_EFFECTS; row--) {
    const x = camera.screenX(effects.x[row]);
    const y = camera.screenY(effects.y[row]);
    const dx = effects.dx[row] * camera.scale;
    const dy = effects.dy[row] * camera.scale;
    const radius = drawnRadius(scene, effects.radius[row]);
    if (!camera.shows(x, y, 3 * radius + Math.hypot(dx, dy))) continue;
    const age = (tick - effects.tick[row]) / lifeTicks;
    const colour = colonies[effects.colony[row]]?.colour ?? INK.dim;
    const cause = header.causes[effects.cause[row]];
    drawEffect(pen, { kind: header.eventKinds[effects.kind[row]], cause, x, y, dx, dy, radius, age, colour });
    drawn++;
  }
}

/** Takes lengths in pixels, and an age from 0 to 1. */
function drawEffect(pen, { kind, cause, x, y, dx, dy, radius, age, colour }) {
  pen.globalAlpha = 1 - age * age;
  pen.lineWidth = clamp(radius / 4, 0.6, 2.5);
  pen.lineCap = 'round';
  pen.strokeStyle = colour;
  pen.beginPath();
  switch (kind) {
    case 'struck':
      pen.strokeStyle = INK.bright;
      traceBlow(pen, x, y, dx, dy, radius, age);
      break;
    case 'split':
      circle(pen, x, y, radius * (1.2 + 1.6 * age));
      break;
    case 'died':
      if (cause === 'killed') traceRays(pen, x, y, 4, 0, radius * (1.2 + 0.6 * age));
      else traceDashedRing(pen, x, y, radius * (1.3 - 0.5 * age));
      break;
    default:
      pen.rect(x - 1.5 * radius, y - 1.5 * radius, 3 * radius, 3 * radius);
  }
  pen.stroke();
}

/** A line from the striker's rim, and a spark on the near side of the cell that it hit. */
function traceBlow(pen, x, y, dx, dy, radius, age) {
  const rim = Math.min(0.5, (0.8 * radius) / Math.hypot(dx, dy));
  const hitX = x + dx * (1 - rim);
  const hitY = y + dy * (1 - rim);
  pen.moveTo(x + dx * rim, y + dy * rim);
  pen.lineTo(hitX, hitY);
  traceRays(pen, hitX, hitY, 8, radius * (0.25 + 0.4 * age), radius * (0.6 + 0.4 * age));
}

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
