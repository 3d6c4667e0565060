// Prints a path as JSON, on a grid with or without costs, under the rule "always".
const [head, ends, ...lines] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const numbers = (line) => line.split(" ").map(Number);
const [width] = numbers(head);
const [sx, sy, gx, gy] = numbers(ends);
const symbols = (line) => [...line].map((symbol) => (symbol === "#" ? 0 : 1));
const rows = lines.map(/\d/.test(lines[0]) ? numbers : symbols);
const best = new Map([[sy * width + sx, { cost: 0, x: sx, y: sy, parent: null }]]);
const queue = new Set(best.keys());
for (const key of queue) {
  queue.delete(key);
  const parent = best.get(key);
  for (const y of [parent.y - 1, parent.y, parent.y + 1]) {
    for (const x of [parent.x - 1, parent.x, parent.x + 1]) {
      if (!rows[y]?.[x]) continue;
      const cost = parent.cost + rows[y][x] * Math.hypot(x - parent.x, y - parent.y);
      if (cost < (best.get(y * width + x)?.cost ?? Infinity) - 1e-9) {
        best.set(y * width + x, { cost, x, y, parent });
        queue.add(y * width + x);
      }
    }
  }
}
const path = [];
for (let at = best.get(gy * width + gx); at; at = at.parent) path.push({ x: at.x, y: at.y });
console.log(JSON.stringify(path.reverse()));
