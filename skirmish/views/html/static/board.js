"use strict";

// Draws scenes on the board. A scene maps keys to units (u), items (i) and placed terrain (p).
function makeBoard(svg, game, looks) {
  const [floor, trails, units, blows] = ["floor", "trails", "units", "blows"].map((id) => svg.getElementById(id));
  const CLOSE_UP = 18 * game.base;
  const tokens = new Map();
  let view = null;

  function add(parent, tag, attributes, text) {
    const node = parent.appendChild(document.createElementNS(svg.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    if (text) node.textContent = text;
    return node;
  }

  const ofKind = (scene, kind) => Object.entries(scene).filter(([key]) => key[0] === kind);
  const line = ([x1, y1], [x2, y2]) => ({ x1, y1, x2, y2 });

  // Units that share a place stand in a ring, so that none is hidden.
  function spots(scene) {
    const crowds = new Map();
    for (const [key, unit] of ofKind(scene, "u")) {
      if (unit.at) crowds.set(`${unit.at}`, [...(crowds.get(`${unit.at}`) ?? []), key]);
    }
    const found = {};
    for (const crowd of crowds.values()) {
      crowd.forEach((key, index) => {
        const [x, y] = scene[key].at;
        const reach = crowd.length > 1 ? 0.36 * game.base : 0;
        const angle = Math.PI * (1.25 + (2 * index) / crowd.length);
        const size = game.base * (crowd.length > 1 ? Math.max(0.35, 1.05 / Math.sqrt(crowd.length)) : 1);
        found[key] = { at: [x + reach * Math.cos(angle), y + reach * Math.sin(angle)], size };
      });
    }
    return found;
  }

  function drawFloor(scene, taken) {
    floor.replaceChildren();
    for (const [, { name, look, box: [x, y, width, height] }] of ofKind(scene, "p")) {
      add(add(floor, "rect", { class: `ground piece ${look}`, x, y, width, height }), "title", {}, name);
    }
    for (const [, { name, at }] of ofKind(scene, "i")) {
      const before = taken.filter((each) => each === `${at}`).length;
      const [across, down] = before ? [0.5 - 0.3 * (before - 1), 0.42] : [0, 0];
      const transform = `translate(${at}) scale(${game.base * 1.15}) translate(${across} ${down})`;
      const item = add(floor, "g", { class: "item", transform });
      add(item, "use", { href: "#item" });
      add(item, "text", {}, [...name][0]);
      add(item, "title", {}, name);
      taken.push(`${at}`);
    }
  }

  function drawUnit(key, unit, spot, step) {
    if (!tokens.has(key)) tokens.set(key, add(units, "g", { "data-unit": key }));
    const token = tokens.get(key);
    const { colour, outline } = looks.get(unit.side);
    token.setAttribute("class", `token side${colour} ${unit.state}`);
    token.style.transform = `translate(${spot.at[0]}px, ${spot.at[1]}px) scale(${spot.size})`;
    token.replaceChildren();
    if (step.hurt?.includes(key)) add(token, "use", { href: "#burst", class: "hurt" });
    if (step.acting?.includes(key)) add(token, "circle", { class: "acting", r: 0.62 });
    if (unit.facing != null && unit.state !== "out") add(token, "use", { href: "#nose", transform: `rotate(${unit.facing})` });
    add(token, "use", { class: "body", href: `#outline${outline}` });
    add(token, "use", { class: "sign", href: `#sign-${unit.state}` });
    add(token, "text", {}, game.marks[key]);
    add(token, "title", {}, [unit.name, unit.state, unit.health, unit.conditions].filter(Boolean).join(", "));
  }

  function drawBlow(from, to) {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    if (!length) return;
    const trim = Math.min(0.55 * game.base, 0.3 * length) / length;
    const along = (share) => from.map((start, axis) => start + (to[axis] - start) * share);
    add(blows, "line", { class: "blow", ...line(along(trim), along(1 - trim)) });
  }

  // A close-up stays put for as long as the action is well inside it.
  function frame(points) {
    const [left, top, width, height] = game.box;
    const margin = 2 * game.base;
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const [x1, y1] = [Math.max(left, Math.min(...xs) - margin), Math.max(top, Math.min(...ys) - margin)];
    const [x2, y2] = [Math.min(left + width, Math.max(...xs) + margin), Math.min(top + height, Math.max(...ys) + margin)];
    const size = Math.max(CLOSE_UP, x2 - x1, y2 - y1);
    const holds = view && x1 >= view[0] && y1 >= view[1] && x2 <= view[0] + view[2] && y2 <= view[1] + view[3];
    if (holds && Math.max(view[2], view[3]) < 1.5 * size) return view;
    const [across, down] = [Math.min(size, width), Math.min(size, height)];
    const start = (middle, span, low, whole) => Math.max(low, Math.min(low + whole - span, middle - span / 2));
    return [start((x1 + x2) / 2, across, left, width), start((y1 + y2) / 2, down, top, height), across, down];
  }

  function draw(before, scene, step, closeUp) {
    const [was, now] = [spots(before), spots(scene)];
    const action = [];
    drawFloor(scene, Object.keys(now).map((key) => `${scene[key].at}`));
    trails.replaceChildren();
    blows.replaceChildren();
    for (const [key, token] of tokens) {
      if (!now[key]) {
        token.remove();
        tokens.delete(key);
      }
    }
    for (const [key, spot] of Object.entries(now)) {
      drawUnit(key, scene[key], spot, step);
      if (step.change?.[key] || step.acting?.includes(key)) action.push(spot.at);
    }
    for (const [key, { at }] of Object.entries(was)) {
      if (`${before[key].at}` === `${scene[key]?.at}`) continue;
      const { colour, outline } = looks.get(before[key].side);
      const group = add(trails, "g", { class: `side${colour}` });
      const transform = `translate(${at}) scale(${game.base})`;
      if (now[key]) add(group, "line", { class: "trail", ...line(at, now[key].at) });
      else if (step.hurt?.includes(key)) add(group, "use", { href: "#burst", class: "hurt", transform });
      add(group, "use", { class: "ghost", href: `#outline${outline}`, transform });
      action.push(at);
    }
    for (const pair of step.rolls ?? []) {
      // Whoever has the order moves before he rolls; anyone else is moved by the result.
      const [from, to] = pair.map((key) => ((step.acting?.includes(key) && now[key]) || was[key] || now[key])?.at);
      if (!from || !to) continue;
      drawBlow(from, to);
      action.push(from, to);
    }
    if (!closeUp) view = null;
    else if (action.length) view = frame(action);
    else if (!view && tokens.size) view = frame(Object.values(now).map((spot) => spot.at));
    svg.setAttribute("viewBox", (view ?? game.box).join(" "));
  }

  return { draw, isLarge: Math.max(game.box[2], game.box[3]) > 2 * CLOSE_UP };
}
