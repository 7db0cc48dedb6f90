// The map: zooming, dragging, and finding the target nearest to a finger. Lengths are the drawing's, unless in px.

const NEIGHBOURS = 52; // the least distance between two targets
const FINGER_PX = 44;
const DRAG_PX = 8;
const MOST_PX_A_UNIT = 1.6;

const map = {
  element: byId("map"),
  box: [0, 0, 1, 1], // the whole board
  view: null, // {x, y, zoom}, or null for the whole board
  ownView: null, // the one to return to after a question
  pick: () => {},
};

function mapSize() {
  const { left, top, width, height } = byId("picture").getBoundingClientRect();
  const whole = Math.min(width / map.box[2], height / map.box[3]) || 1;
  return { left, top, width, height, whole, scale: whole * currentView().zoom };
}

function currentView() {
  const [left, top, width, height] = map.box;
  return map.view || { x: left + width / 2, y: top + height / 2, zoom: 1 };
}

function showView(view) {
  const [left, top, width, height] = map.box;
  const within = (value, least, most) => Math.max(least, Math.min(most, value));
  map.view = null;
  if (view && view.zoom > 1.02) {
    const size = mapSize();
    const zoom = within(view.zoom, 1, Math.max(2, MOST_PX_A_UNIT / size.whole));
    const spareX = Math.max(0, (width - size.width / size.whole / zoom) / 2 + NEIGHBOURS);
    const spareY = Math.max(0, (height - size.height / size.whole / zoom) / 2 + NEIGHBOURS);
    const middle = currentView();
    map.view = {
      x: within(view.x, middle.x - spareX, middle.x + spareX),
      y: within(view.y, middle.y - spareY, middle.y + spareY),
      zoom,
    };
  }
  const { x, y, zoom } = currentView();
  const box = map.view ? [x - width / zoom / 2, y - height / zoom / 2, width / zoom, height / zoom] : [left, top, width, height];
  for (const id of ["ground", "lit", "picture"]) byId(id).setAttribute("viewBox", box.join(" "));
  map.element.classList.toggle("zoomed", map.view !== null);
}

function showBoard(box) {
  if (box.join() === map.box.join()) return;
  map.box = box;
  map.ownView = null;
  showView(null);
}

function pointAt(clientX, clientY) {
  const size = mapSize();
  const view = currentView();
  return {
    x: view.x + (clientX - size.left - size.width / 2) / size.scale,
    y: view.y + (clientY - size.top - size.height / 2) / size.scale,
  };
}

// The point stays where it is on the screen.
function zoomAround(point, factor) {
  const view = currentView();
  const zoom = Math.min(view.zoom * factor, Math.max(2, MOST_PX_A_UNIT / mapSize().whole));
  const share = view.zoom / zoom;
  showView({ x: point.x + (view.x - point.x) * share, y: point.y + (view.y - point.y) * share, zoom });
}

function spotOf(element) {
  const coordinate = (name) => Number(element.getAttribute(name) || element.getAttribute(`data-${name}`));
  return { x: coordinate("x"), y: coordinate("y") };
}

// Shows all of these, but no larger than a finger needs them.
function showSpots(spots) {
  const size = mapSize();
  const xs = spots.map((spot) => spot.x);
  const ys = spots.map((spot) => spot.y);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const margin = 3.5 * NEIGHBOURS;
  const fitting = Math.min(size.width / (right - left + margin), size.height / (bottom - top + margin));
  const scale = Math.min(fitting, FINGER_PX / NEIGHBOURS);
  showView({ x: (left + right) / 2, y: (top + bottom) / 2, zoom: scale / size.whole });
}

// If the finger may have meant a neighbour, the map grows so that a second tap cannot miss.
function pickNearest(event) {
  const finger = pointAt(event.clientX, event.clientY);
  const { scale } = mapSize();
  const away = (target, from) => Math.hypot(spotOf(target).x - from.x, spotOf(target).y - from.y);
  const targets = Array.from(byId("targets").querySelectorAll("[data-answer]"));
  const [nearest] = targets.sort((one, other) => away(one, finger) - away(other, finger));
  if (!nearest || away(nearest, finger) > Math.max(60, FINGER_PX / scale)) return;
  const spot = spotOf(nearest);
  if (targets.some((other) => other !== nearest && away(other, spot) * scale < FINGER_PX - 1)) {
    zoomAround(spot, FINGER_PX / NEIGHBOURS / scale);
  }
  map.pick(nearest);
}

function listenToMap() {
  const picture = byId("picture");
  const fingers = new Map();
  let moved = 0;
  const spread = () => {
    const [one, other] = Array.from(fingers.values());
    return other ? Math.hypot(one.x - other.x, one.y - other.y) : 0;
  };
  picture.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    moved = fingers.size ? Infinity : 0;
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });
  picture.addEventListener("pointermove", (event) => {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    const [across, down, before] = [event.clientX - last.x, event.clientY - last.y, spread()];
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    moved += Math.hypot(across, down);
    if (moved < DRAG_PX) return;
    const view = currentView();
    const pace = mapSize().scale * fingers.size;
    showView({ x: view.x - across / pace, y: view.y - down / pace, zoom: view.zoom });
    if (before) zoomAround(pointAt(event.clientX, event.clientY), spread() / before);
  });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, (event) => fingers.delete(event.pointerId));
  picture.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoomAround(pointAt(event.clientX, event.clientY), event.deltaY < 0 ? 1.2 : 1 / 1.2);
  }, { passive: false });
  picture.addEventListener("click", (event) => {
    const target = event.target.closest("[data-answer]");
    if (target && !event.detail) map.pick(target); // a screen reader has no finger to go by
    else if (moved < 2 * DRAG_PX) pickNearest(event);
  });
  picture.addEventListener("keydown", (event) => {
    if (!event.target.matches("[data-answer]") || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    map.pick(event.target);
  });
}
