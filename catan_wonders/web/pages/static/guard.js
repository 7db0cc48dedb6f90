// A tap counts only on a button that the player has had time to see: in that place, and with that meaning.

const AFTER_OWN_TAP_MS = 250; // the player expects the page to change
const UNEXPECTED_MS = 450; // the finger was on its way to what was there before
const SAME_SPOT_MS = 900; // the second half of a slow double tap
const EXPECTED_FOR_MS = 1000;
const MOVED_PX = 8;
const CONTROLS = "button, a, summary";

const guard = {
  appeared: new WeakMap(),
  lastTap: { at: -Infinity, box: null },
  entered: -Infinity, // when this phone last made an entry
};

// Equal words mean something else in another question, or in another row: the nearest `data-shape` tells them apart.
function meaningOf(control) {
  const around = control.closest("[data-shape]");
  const own = control.getAttribute("data-answer") || control.getAttribute("data-action") || "";
  const isNamed = control.hasAttribute("data-answer") || control === around;
  return [around && around.getAttribute("data-shape"), own, isNamed ? "" : control.textContent].join("|");
}

function visibleControls() {
  return Array.from(document.querySelectorAll(CONTROLS))
    .map((control) => ({ control, box: control.getBoundingClientRect(), appeared: guard.appeared.get(control) }))
    .filter(({ control, box }) => box.width && getComputedStyle(control).visibility === "visible")
    .map((found) => Object.assign(found, { meaning: meaningOf(found.control) }));
}

// Every change that may bring, move or reword a button goes through here.
function changing(change) {
  const before = visibleControls();
  change();
  for (const { control, box, meaning } of visibleControls()) {
    const isNear = (other) => Math.hypot(other.left - box.left, other.top - box.top) <= MOVED_PX;
    const same = before.find((old) => old.meaning === meaning && isNear(old.box));
    guard.appeared.set(control, same ? same.appeared : performance.now());
  }
}

// An entry puts the number pad where its buttons were, and the pad needs no confirming.
function holdBackRolls() {
  guard.entered = performance.now();
  briefly("has-entered", SAME_SPOT_MS);
}

function isOnLastTap({ clientX, clientY }) {
  const { box } = guard.lastTap;
  if (!box) return false;
  const isWithin = (value, from, to) => from - MOVED_PX <= value && value <= to + MOVED_PX;
  return isWithin(clientX, box.left, box.right) && isWithin(clientY, box.top, box.bottom);
}

function timeToSee(appeared, event) {
  const sinceTap = appeared - guard.lastTap.at;
  if (sinceTap >= 0 && isOnLastTap(event)) return SAME_SPOT_MS;
  return sinceTap >= 0 && sinceTap < EXPECTED_FOR_MS ? AFTER_OWN_TAP_MS : UNEXPECTED_MS;
}

function isUnseen(control, event) {
  const [now, appeared] = [performance.now(), guard.appeared.get(control)];
  if (control.hasAttribute("data-roll") && now - guard.entered < SAME_SPOT_MS) return true;
  return appeared !== undefined && now - appeared < timeToSee(appeared, event);
}

function guardTaps() {
  const check = (event) => {
    const control = event.target.closest(CONTROLS);
    if (control && isUnseen(control, event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const { clientX, clientY } = event;
    const spot = { left: clientX, right: clientX, top: clientY, bottom: clientY };
    guard.lastTap = { at: performance.now(), box: control ? control.getBoundingClientRect() : spot };
  };
  addEventListener("click", check, true);
}
