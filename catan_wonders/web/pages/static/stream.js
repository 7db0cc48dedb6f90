// The stream of what everyone sees. The page is live only while the host is heard, which is once a second.

const SILENCE_MS = 3000;
const MOST_PATIENCE_MS = 24000;
const RETRY_MS = 500;
const RETRY_TURNED_AWAY_MS = 2000; // a link that was renewed counts as a wrong guess

const stream = {
  source: null,
  heard: 0,
  isFilled: false, // this connection has brought the whole scene
  patience: SILENCE_MS, // it grows while no first message comes, since a slow one must not be cut off for ever
  retry: 0,
  version: "",
  names: new Set(), // of the parts that it has brought
  showing: () => {}, // gets the parts once they are in the page, to lay them out
  changed: () => {}, // gets them afterwards, and whether they are the first of this connection
  heartbeat: () => {},
};
const isLive = () => root.dataset.link === "live" && Date.now() - stream.heard < SILENCE_MS;

function disconnect(why) {
  if (stream.source) stream.source.close();
  stream.source = null;
  clearTimeout(stream.retry);
  root.dataset.link = why;
}

function retryLater(isTurnedAway) {
  disconnect(isTurnedAway ? "turned-away" : "lost");
  stream.retry = setTimeout(connect, isTurnedAway ? RETRY_TURNED_AWAY_MS : RETRY_MS);
}

function connect() {
  disconnect(root.dataset.link === "live" ? "connecting" : root.dataset.link);
  if (document.hidden) return; // a browser allows six connections to a host
  root.lang = reader.language;
  const source = (stream.source = new EventSource(address("events")));
  stream.isFilled = false;
  stream.heard = Date.now();
  source.addEventListener("ping", () => {
    if (!stream.isFilled) return;
    stream.heard = Date.now();
    stream.heartbeat();
  });
  source.onmessage = (event) => showScene(JSON.parse(event.data));
  source.onerror = () => retryLater(source.readyState === EventSource.CLOSED);
}

function showScene({ version, parts }) {
  const isFirst = !stream.isFilled;
  stream.version = root.dataset.version = version;
  changing(() => {
    if (isFirst) clearScene(parts);
    for (const name of Object.keys(parts)) {
      stream.names.add(name);
      showPart(name, parts[name]);
    }
    document.querySelector("main").classList.remove("empty");
    stream.showing(parts);
  });
  root.dataset.link = "live";
  // Only now, because drawing the first scene can take a slow device longer than the silence may last.
  Object.assign(stream, { heard: Date.now(), isFilled: true, patience: SILENCE_MS });
  stream.changed(parts, isFirst);
}

// The host empties a part that has gone. It cannot know of those from an earlier connection.
function clearScene(parts) {
  for (const name of stream.names) if (!(name in parts)) showPart(name, "");
  stream.names.clear();
}

function noticeSilence() {
  const silence = Date.now() - stream.heard;
  if (silence >= SILENCE_MS) root.dataset.link = "lost";
  if (silence < stream.patience) return;
  if (!stream.isFilled) stream.patience = Math.min(2 * stream.patience, MOST_PATIENCE_MS);
  connect();
}

function showPart(name, part) {
  if (name === "build") {
    if (part !== root.dataset.build) location.reload();
  } else if (name === "picture") {
    byId("picture").setAttribute("aria-label", part.title || "");
    if (part) showBoard(part.box);
    ground.wanted = part.ground || "";
    fetchGround();
  } else if (name === "description") byId(name).textContent = part;
  else if (name === "stage") root.dataset.stage = part;
  else if (name === "saved") byId("unsaved").hidden = part !== false;
  else if (name === "clock") setClock(part);
  else if (name.startsWith("pieces-")) morph(pieceGroup(Number(name.slice(7))), part);
  else if (byId(name)) morph(byId(name), part);
}

function pieceGroup(index) {
  const pieces = byId("pieces");
  while (pieces.childNodes.length <= index) pieces.appendChild(document.createElementNS(pieces.namespaceURI, "g"));
  return pieces.childNodes[index];
}

const ground = { wanted: "", shown: "", isComing: false };

function fetchGround() {
  const wanted = ground.wanted;
  if (ground.isComing || wanted === ground.shown) return;
  ground.isComing = true;
  const show = (markup) => {
    byId("ground").innerHTML = markup;
    ground.shown = markup ? byId("ground").firstElementChild.getAttribute("data-key") : "";
  };
  const end = () => {
    ground.isComing = false; // after a failure, the next look at the stream tries again
    if (ground.wanted !== wanted) fetchGround();
  };
  (wanted ? request(address("ground")) : Promise.resolve("")).then(show).then(end, end);
}

// Fails with the status, or with 0 if no answer came.
function request(url, body) {
  return new Promise((resolve, reject) => {
    const asking = new XMLHttpRequest();
    asking.open(body ? "POST" : "GET", url);
    asking.timeout = 2 * SILENCE_MS;
    asking.onloadend = () => (asking.status === 200 ? resolve(asking.responseText) : reject(asking.status));
    asking.send(body && JSON.stringify(body));
  });
}

let clock = {};

function setClock(reading) {
  clock = Object.assign({ since: Date.now() }, reading);
  byId("clock").dataset.shape = clock.is_paused ? "resume" : "pause";
  showClock();
}

function showClock() {
  const element = byId("clock");
  element.hidden = clock.seconds === undefined;
  if (element.hidden) return;
  const seconds = clock.seconds + (clock.is_paused ? 0 : Math.floor((Date.now() - clock.since) / 1000));
  const written = (n) => `${Math.floor(n / 60)}:${`0${n % 60}`.slice(-2)}`;
  const text = clock.limit ? `${written(seconds)} / ${written(clock.limit)}` : written(seconds);
  if (byId("time").textContent !== text) byId("time").textContent = text;
  element.classList.toggle("over", clock.limit > 0 && seconds >= clock.limit);
  element.classList.toggle("is-paused", clock.is_paused);
}

function listenToHost() {
  setInterval(() => {
    if (stream.source) noticeSilence();
    if (!isLive()) return;
    showClock();
    fetchGround();
  }, 250);
  // A phone ends a stream without a word when it is locked.
  document.addEventListener("visibilitychange", connect);
  addEventListener("pageshow", (event) => event.persisted && connect());
  addEventListener("pagehide", () => disconnect("connecting"));
  addEventListener("online", connect);
  addEventListener("offline", connect);
  onClick("data-language", (language) => {
    remember("language", (reader.language = language));
    connect();
  });
  onClick("data-map", (tool) => {
    if (tool === "zoom") return map.view ? showView(null) : zoomAround(currentView(), 2);
    reader.rotation = (reader.rotation + 1) % 6;
    remember(`${root.classList[0]} rotation`, String(reader.rotation));
    connect();
  });
  connect();
}
