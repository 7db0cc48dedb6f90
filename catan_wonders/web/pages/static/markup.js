// Helpers for the page's markup and its memory. All that the watch page loads keeps to Chromium 53.

const root = document.documentElement;
const byId = (id) => document.getElementById(id);

// A private window may have no storage. The page then forgets when it is closed.
const memory = new Map();

function recall(key) {
  try {
    return memory.has(key) ? memory.get(key) : localStorage.getItem(`catan-wonders ${key}`);
  } catch (error) {
    return null;
  }
}

function remember(key, value) {
  memory.set(key, value);
  try {
    localStorage.setItem(`catan-wonders ${key}`, value);
  } catch (error) {
    // It is kept in `memory`.
  }
}

const reader = {
  language: recall("language") || (/^de/i.test(navigator.language) ? "de" : "en"),
  rotation: Number(recall(`${root.classList[0]} rotation`)) || 0,
};
const address = (route) => `page/${route}?language=${reader.language}&rotation=${reader.rotation}`;

const timers = {};

// Gives the page a class for a while.
function briefly(name, time) {
  clearTimeout(timers[name]);
  root.classList.add(name);
  timers[name] = setTimeout(() => root.classList.remove(name), time);
}

const lastMarkup = new WeakMap();

// Changes only what differs. So a button under a finger, the focus, and how far a list is scrolled all stay.
function morph(element, markup) {
  if (lastMarkup.get(element) === markup) return;
  lastMarkup.set(element, markup);
  const wanted = element.cloneNode(false);
  wanted.innerHTML = markup;
  morphChildren(element, wanted);
}

function morphChildren(element, wanted) {
  const present = Array.from(element.childNodes);
  const children = Array.from(wanted.childNodes);
  children.forEach((child, index) => {
    const old = present[index];
    if (!old) element.appendChild(child);
    else if (!isSameThing(old, child)) element.replaceChild(child, old);
    else if (child.nodeType !== Node.ELEMENT_NODE) old.nodeValue = child.nodeValue;
    else if (!old.isEqualNode(child)) {
      morphAttributes(old, child);
      morphChildren(old, child);
    }
  });
  present.slice(children.length).forEach((old) => old.remove());
}

function isSameThing(old, wanted) {
  if (old.nodeName !== wanted.nodeName) return false;
  return old.nodeType !== Node.ELEMENT_NODE || old.getAttribute("data-id") === wanted.getAttribute("data-id");
}

function morphAttributes(old, wanted) {
  for (const { name } of Array.from(old.attributes)) {
    if (name !== "open" && !wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { namespaceURI, name, value } of Array.from(wanted.attributes)) {
    if (old.getAttribute(name) !== value) old.setAttributeNS(namespaceURI, name, value);
  }
}

// Calls `act` with the nearest element around a click that has that attribute.
function onClick(attribute, act) {
  document.addEventListener("click", (event) => {
    const element = event.target.closest(`[${attribute}]`);
    if (element) act(element.getAttribute(attribute), element, event);
  });
}
