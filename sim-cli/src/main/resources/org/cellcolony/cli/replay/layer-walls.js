// Walls that are polygons or circles.

function drawWalls(pen, { camera, recording: { header, scenery } }) {
  const shown = scenery.walls.filter(({ bounds }) =>
    camera.shows(camera.screenX(bounds.x), camera.screenY(bounds.y), bounds.radius * camera.scale + 2));
  const { left, top, right, bottom } = worldOnStage(camera, header);
  pen.beginPath();
  pen.rect(left, top, right - left, bottom - top);
  pen.clip();
  pen.fillStyle = INK.wall;
  pen.strokeStyle = INK.wallRim;
  pen.lineWidth = 2.5;
  pen.lineJoin = 'round';
  const paths = shown.map(wall => wallPath(camera, wall));
  // All rims go under all faces, so that walls that overlap look like one.
  paths.forEach(path => pen.stroke(path));
  paths.forEach(path => pen.fill(path));
}

function wallPath(camera, { xs, ys, radius }) {
  const path = new Path2D();
  if (xs.length === 1) circle(path, camera.screenX(xs[0]), camera.screenY(ys[0]), radius * camera.scale);
  else xs.forEach((x, corner) => path.lineTo(camera.screenX(x), camera.screenY(ys[corner])));
  path.closePath();
  return path;
}
