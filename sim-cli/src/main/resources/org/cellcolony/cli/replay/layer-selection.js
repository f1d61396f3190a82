// A ring around the selected cell, and a line to what it is after.

function drawSelection(pen, scene) {
  const { camera, selected } = scene;
  if (!selected) return;
  const x = camera.screenX(selected.x);
  const y = camera.screenY(selected.y);
  const radius = drawnRadius(scene, selected.value('radius')) * 1.3 + 4;
  pen.strokeStyle = pen.fillStyle = INK.bright;
  pen.lineWidth = 2;
  pen.beginPath();
  circle(pen, x, y, radius);
  pen.stroke();
  const goal = goalOf(selected, scene.cells);
  if (goal) drawGoalLine(pen, x, y, camera.screenX(goal.x), camera.screenY(goal.y), radius);
}

/** The target where it is drawn, or else the recorded goal. Nothing for a cell that is going nowhere. */
function goalOf(cell, cells) {
  const targetId = cell.value('target');
  const target = targetId === 0 ? undefined : cells.find(other => other.id === targetId);
  const dx = cell.value('goalDx');
  const dy = cell.value('goalDy');
  return target ?? (dx === 0 && dy === 0 ? undefined : { x: cell.value('x') + dx, y: cell.value('y') + dy });
}

function drawGoalLine(pen, x, y, goalX, goalY, ringRadius) {
  const skipped = Math.min(1, ringRadius / Math.hypot(goalX - x, goalY - y));
  pen.lineWidth = 1.5;
  pen.setLineDash([5, 4]);
  pen.beginPath();
  pen.moveTo(x + (goalX - x) * skipped, y + (goalY - y) * skipped);
  pen.lineTo(goalX, goalY);
  pen.stroke();
  pen.beginPath();
  circle(pen, goalX, goalY, 3);
  pen.fill();
}
