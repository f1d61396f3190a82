// Objectives: a ring with a flag. Held, it is solid and in its holder's colour; free, it is dashed and grey.

function drawObjectives(pen, { camera, colonies, holders, recording }) {
  recording.scenery.objectives.forEach((objective, index) => {
    const x = camera.screenX(objective.x);
    const y = camera.screenY(objective.y);
    const radius = Math.max(4, objective.radius * camera.scale);
    if (camera.shows(x, y, radius + 2)) drawObjective(pen, x, y, radius, colonies[holders[index]]);
  });
}

function drawObjective(pen, x, y, radius, holder) {
  pen.fillStyle = pen.strokeStyle = holder?.colour ?? INK.dim;
  pen.lineWidth = clamp(radius / 18, 1, 3);
  pen.beginPath();
  circle(pen, x, y, radius);
  pen.globalAlpha = holder ? 0.16 : 0.05;
  pen.fill();
  pen.globalAlpha = 1;
  pen.setLineDash(holder ? [] : [radius / 6, radius / 8]);
  pen.stroke();
  pen.setLineDash([]);
  drawFlag(pen, x, y, clamp(radius / 3, Math.min(5, radius / 2), 22), holder !== undefined);
}

function drawFlag(pen, x, y, size, isFilled) {
  const poleX = x - size / 2;
  pen.lineWidth = clamp(size / 9, 1, 2);
  pen.beginPath();
  pen.moveTo(poleX, y + size);
  pen.lineTo(poleX, y - size);
  pen.lineTo(x + size * 0.8, y - size * 0.45);
  pen.lineTo(poleX, y + size * 0.1);
  pen.stroke();
  if (isFilled) pen.fill();
}
