// Both speakers' style in one dimension, over the turns.

import { html, svg } from "./dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [270, 104, 72, 260, 12, 92];
const MOST_TURNS = 16;
export const LEVELS = {
  elaborateness: ["concise", "medium", "elaborate"],
  indirectness: ["direct", "softened", "indirect"],
};

export function plot(dimension, turns, chosen) {
  const first = Math.max(0, Math.min(chosen, turns.length - MOST_TURNS));
  const shown = turns.slice(first, first + MOST_TURNS).map((turn) => turn.record);
  const x = (index) => LEFT + ((RIGHT - LEFT) * index) / Math.max(4, shown.length - 1);
  const y = (level) => BOTTOM - ((BOTTOM - TOP) * (level - 1)) / 2;
  const user = shown.map((record) => record.user?.style?.[`${dimension}_score`]);
  const system = shown.map((record) => record.system.style[dimension]);

  const series = (speaker, levels, mark) => {
    const points = levels.flatMap((level, index) => (level ? [[x(index), y(level)]] : []));
    return svg("g", { class: speaker }, svg("polyline", { points }), ...points.map(mark));
  };
  const inWords = (levels) => levels.filter(Boolean).map((level) => level.toFixed(1)).join(", ");
  const label = `${dimension} from 1 to 3. User: ${inWords(user)}. System: ${inWords(system)}.`;
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    svg("rect", { class: "chosen", x: x(chosen - first) - 9, width: 18, height: HEIGHT, rx: 9 }),
    ...LEVELS[dimension].flatMap((name, index) => [
      svg("line", { x1: LEFT, x2: RIGHT, y1: y(index + 1), y2: y(index + 1) }),
      svg("text", { y: y(index + 1) + 4 }, name),
    ]),
    series("system", system, ([x, y]) => svg("rect", { x: x - 5, y: y - 5, width: 10, height: 10, rx: 2 })),
    series("user", user, ([cx, cy]) => svg("circle", { cx, cy, r: 3.5 })),
  );
  const title = dimension[0].toUpperCase() + dimension.slice(1);
  return html("figure", {}, html("figcaption", {}, title), picture);
}
