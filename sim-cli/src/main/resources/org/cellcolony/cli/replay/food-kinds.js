// The colours of the kinds of food, and their key. Plain food keeps its own.

const FOOD_COLOURS = ['#8fd18a', '#f0a58f', '#9fb4f5', '#e6a8dd', '#8adbd6', '#ecd473'];

/**
 * @param {number | undefined} kind its place in the header; none in a run that has only plain food
 * @returns {string}
 */
function foodColour(kind) {
  return kind ? FOOD_COLOURS[(kind - 1) % FOOD_COLOURS.length] : INK.food;
}

/** @param {Recording} recording */
function showFoodKinds({ header }) {
  if (header.foodKinds.length === 1) return;
  byId('food-key').hidden = false;
  header.foodKinds.forEach((name, kind) => {
    const row = appendIconRow(byId('food-kinds'), pen => {
      pen.strokeStyle = foodColour(kind);
      pen.lineWidth = 2;
      pen.beginPath();
      circle(pen, 0, 0, 7);
      pen.stroke();
    });
    appendElement(row, 'span', 'species-name', name).title = name;
  });
}
